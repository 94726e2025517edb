#include "api/lookup.hpp"

#include <optional>
#include <utility>
#include <vector>

#include "api/detection.hpp"

namespace jumpboard {
namespace {

using Ids = std::vector<std::string_view>;

/// "one, two or three"
std::string listed(const Ids& ids) {
    std::string list;
    for (const std::string_view id : ids) {
        if (id != ids.front()) {
            list += id == ids.back() ? " or " : ", ";
        }
        list += id;
    }
    return list;
}

Ids all_ids() {
    Ids ids;
    Catalog::for_each([&](auto puzzle) { ids.push_back(puzzle.about.id); });
    return ids;
}

bool is_auto(std::string_view name) {
    return equal_ignoring_case(name, "auto");
}

}  // namespace

ChosenPuzzle find_puzzle(std::string_view name) {
    const auto is_wanted = [&](std::string_view each) { return equal_ignoring_case(each, name); };
    std::optional<ChosenPuzzle> found;
    Catalog::for_each([&]<class P>(P puzzle) {
        if (is_wanted(P::about.id)) {
            found = {puzzle};
        }
        for (int judge = 0; judge < std::ssize(P::judges); ++judge) {
            if (std::ranges::any_of(split_at_spaces(P::judges[judge].aliases), is_wanted)) {
                found = {puzzle, judge};
            }
        }
    });
    if (found) {
        return *found;
    }
    const std::string reason = is_auto(name) ? "There is no input here to detect a puzzle from"
                                             : concat("There is no puzzle called ", quoted(name));
    refuse(concat(reason, ". Choose ", listed(all_ids()), '.'));
}

ChosenPuzzle find_puzzle(std::string_view name, const Source& source) {
    // The page always names its puzzle to a starter module, so that needs no detection.
    if (is_starter || !is_auto(name)) {
        return find_puzzle(name);
    }

    Detection detection = detect_puzzle(source);
    const Ids& candidates = detection.candidates;
    if (detection.language) {
        refuse(describe_program(*detection.language), DiagnosticKind::unreadable);
    }
    if (std::optional<Diagnostic>& error = detection.misfit) {
        error->message = concat("This is not an input for any of the puzzles. The nearest is ",
                                candidates.front(), ", where this does not fit: ", error->message);
        throw Refusal{*error};
    }
    if (candidates.empty()) {
        refuse("This is not an input for any of the puzzles. Name one to see what it expects.",
               DiagnosticKind::unreadable);
    }
    if (candidates.size() > 1) {
        refuse(concat("Cannot tell which puzzle this input is for. It could be ",
                      listed(candidates), ": name one."),
               DiagnosticKind::unreadable);
    }
    return find_puzzle(candidates.front());
}

const Catalog::AnyOf<Document>& open_document(const std::string& name, std::string bytes) {
    static std::string last_name;
    static std::optional<Source> source;
    static std::optional<Catalog::AnyOf<Document>> document;
    if (document && source && name == last_name && bytes == source->bytes()) {
        return *document;
    }

    document.reset();
    last_name = name;
    const Source& text = source.emplace(std::move(bytes));
    const auto read = [&]<class P>(P /*puzzle*/) -> Catalog::AnyOf<Document> {
        return read_document<P>(text);
    };
    return document.emplace(std::visit(read, find_puzzle(name, text).puzzle));
}

}  // namespace jumpboard
