#include "api/cases.hpp"

#include <utility>

#include "api/lookup.hpp"
#include "api/viewing.hpp"
#include "puzzle/splice.hpp"

namespace jumpboard::api {
namespace {

/// Calls `use` with the request's document, in its puzzle's own type.
auto with_document(Input& request, const auto& use) {
    return std::visit(use, open_document(request.puzzle, std::move(request.input.data)));
}

template <IsPuzzle P>
typename P::Case case_from(Value& given) {
    if constexpr (Adapter<P>::can_edit) {
        if (!given.is_null()) {
            typename P::Case typed;
            from_value(given, "case", typed);
            return typed;
        }
    }
    return Adapter<P>::new_case();
}

template <IsPuzzle P>
File splice_cases(const Source& source, SpliceRequest& request) {
    std::vector<typename P::Case> inserted;
    inserted.reserve(request.insert.size());
    for (Value& given : request.insert) {
        inserted.push_back(case_from<P>(given));
    }

    const bool is_empty =
        P::about.is_data("") ? source.text().empty() : is_all_blank(source.text());
    const Document<P> document =
        is_empty ? Document<P>(source, P::judges.front()) : read_document<P>(source);
    return {{Splice<P>(document, request.index, request.remove, inserted).apply()}};
}

template <IsPuzzle P>
Suggested suggest_repair(const Source& source) {
    Notes unused;
    const auto repair = Adapter<P>::repair(strip_frame(source.text(), P::about.is_data, unused));
    if (!repair) {
        return {};
    }
    return {Fix{repair->label, {source.edited(repair->patches)}, repair->automatic}};
}

template <IsPuzzle P>
Traced trace_wrong_program(const typename P::Case& given, std::string_view mistake) {
    if constexpr (Adapter<P>::has_wrong_programs) {
        for (const auto& program : P::wrong_programs()) {
            if (program.mistake == mistake) {
                return {to_value(program.trace(given))};
            }
        }
    }
    refuse(concat(P::about.title, " has no steps to watch for the mistake ", quoted(mistake), '.'));
}

}  // namespace

Outline outline(Input request) {
    return with_document(request, [](const auto& document) -> Outline {
        return view_document(document, std::nullopt, {});
    });
}

Inspected inspect(CaseRequest request) {
    return with_document(request, [&](const auto& document) {
        return inspect_document(document, request.index, request.focus);
    });
}

View view(CaseRequest request) {
    return with_document(request, [&](const auto& document) {
        return view_document(document, request.index, request.focus);
    });
}

Traced trace(TraceRequest request) {
    return with_document(request, [&]<class P>(const Document<P>& document) {
        const auto& given = document.at(request.index);
        return request.mistake ? trace_wrong_program<P>(given, *request.mistake)
                               : Traced{to_value(Adapter<P>::trace(given, request.method))};
    });
}

File splice(SpliceRequest request) {
    const Source source(std::move(request.input.data));
    return std::visit([&]<class P>(P /*puzzle*/) { return splice_cases<P>(source, request); },
                      find_puzzle(request.puzzle, source).puzzle);
}

Suggested suggest(Input request) {
    const Source source(std::move(request.input.data));
    return std::visit([&]<class P>(P /*puzzle*/) { return suggest_repair<P>(source); },
                      find_puzzle(request.puzzle, source).puzzle);
}

File tidy(Input request) {
    return with_document(request, []<class P>(const Document<P>& document) {
        return File{{join_cases(P::about.layout, document.written_cases())}};
    });
}

}  // namespace jumpboard::api
