#include "api/cases.hpp"

#include <algorithm>
#include <utility>

#include "api/convert.hpp"
#include "api/lookup.hpp"
#include "puzzle/solution.hpp"
#include "puzzle/splice.hpp"

namespace jumpboard::api {
namespace {

/// Calls `use` with the request's document, in its puzzle's own type.
auto with_document(Input& request, const auto& use) {
    return std::visit(use, open_document(request.puzzle, std::move(request.input.data)));
}

/// Gives the line numbers of places in a text. They must come in order: it counts each break once.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : counted_(text.data()) {}

    int line_of(const char* place) {
        line_ += count_byte({std::exchange(counted_, place), place}, '\n');
        return line_;
    }

private:
    const char* counted_;
    int line_ = 1;
};

Outline outline_answers(const Source& source, Solution solution) {
    Outline outline;
    LineCounter lines(solution.output);
    for (const SolvedCase& solved : solution.cases) {
        const std::string_view answer = solution.answer_to(solved);
        outline.output_lines.push_back(lines.line_of(answer.data()));
        outline.answer_sizes.push_back(count_byte(answer, '\n'));
        outline.judged.push_back(solved.judged ? 1 : 0);

        auto& outcomes = outline.outcomes;
        const auto index = std::ranges::find(outcomes, solved.outcome) - outcomes.begin();
        if (index == std::ssize(outcomes)) {
            outcomes.push_back(solved.outcome);
        }
        outline.outcome_of.push_back(static_cast<int>(index));
    }
    outline.output.data = std::move(solution.output);
    outline.notes = source.report(solution.notes);
    return outline;
}

template <IsPuzzle P>
Outline outline_of(const Document<P>& document, Solution solution) {
    Outline outline = outline_answers(document.source, std::move(solution));
    LineCounter lines(document.source.text());
    for (const auto& [content, span] : document.cases) {
        outline.first_lines.push_back(lines.line_of(span.text.data()));
        outline.last_lines.push_back(lines.line_of(end_of(span.text).data()));
    }
    return outline;
}

template <IsPuzzle P>
Inspected inspect_case(const typename P::Case& given, const typename P::Answer& answer,
                       Focus focus) {
    if constexpr (Adapter<P>::can_explain) {
        return {to_value(given), to_value(P::explain(given, answer, focus))};
    } else {
        return {};
    }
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
    const Document<P> document = is_empty ? Document<P>{{source.text()}, source, P::judges.front()}
                                          : read_document<P>(source);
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

}  // namespace

Outline outline(Input request) {
    return with_document(request, [](const auto& document) {
        return outline_of(document, solve_document(document));
    });
}

Inspected inspect(CaseRequest request) {
    return with_document(request, [&]<class P>(const Document<P>& document) {
        const auto& given = document.at(request.index);
        return inspect_case<P>(given, fastest<&Adapter<P>::solve>(given), request.focus);
    });
}

View view(CaseRequest request) {
    return with_document(request, [&]<class P>(const Document<P>& document) {
        const int last = static_cast<int>(document.cases.size()) - 1;
        const int wanted = std::min(std::max(request.index, 0), last);

        std::optional<Shown> shown;
        Solution solution = solve_document(document, [&](int index, const auto& answer) {
            if (index == wanted) {
                shown = {inspect_case<P>(document.at(index), answer, request.focus), index};
            }
        });
        return View{outline_of(document, std::move(solution)), std::move(shown)};
    });
}

Traced trace(TraceRequest request) {
    return with_document(request, [&]<class P>(const Document<P>& document) {
        return Traced{to_value(Adapter<P>::trace(document.at(request.index), request.method))};
    });
}

File splice(SpliceRequest request) {
    const Source source(std::move(request.input.data));
    return std::visit([&]<class P>(P /*puzzle*/) { return splice_cases<P>(source, request); },
                      find_problem(request.puzzle, source).puzzle);
}

Suggested suggest(Input request) {
    const Source source(std::move(request.input.data));
    return std::visit([&]<class P>(P /*puzzle*/) { return suggest_repair<P>(source); },
                      find_problem(request.puzzle, source).puzzle);
}

File tidy(Input request) {
    return with_document(request, []<class P>(const Document<P>& document) {
        return File{{join_cases(P::about.layout, document.written_cases())}};
    });
}

}  // namespace jumpboard::api
