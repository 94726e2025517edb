#include "api/lookup.hpp"

#include <string>

#include "judge/detection.hpp"
#include "text/phrase.hpp"

namespace jumpboard {
namespace {

/// "one, two or three"
std::string list_ids(Catalog entries) {
    std::string list;
    for (const Entry* entry : entries) {
        if (entry != entries.front()) {
            list += entry == entries.back() ? " or " : ", ";
        }
        list += entry->about().id;
    }
    return list;
}

bool has_alias(const Judge& judge, std::string_view name) {
    for (std::string_view aliases = judge.aliases; !aliases.empty();) {
        if (equal_ignoring_case(take_word(aliases), name)) {
            return true;
        }
    }
    return false;
}

}  // namespace

bool is_auto(std::string_view name) {
    return equal_ignoring_case(name, "auto");
}

Edition find_edition(std::string_view name) {
    for (const Entry* entry : catalog()) {
        if (equal_ignoring_case(entry->about().id, name)) {
            return plain_edition(*entry);
        }
        for (const Judge& judge : entry->about().judges) {
            if (has_alias(judge, name)) {
                return {*entry, judge};
            }
        }
    }
    const std::string problem = is_auto(name) ? "There is no input here to detect a puzzle from"
                                              : phrase("There is no puzzle called ", quoted(name));
    refuse(phrase(problem, ". Choose ", list_ids(catalog()), '.'));
}

Edition find_edition(std::string_view name, const Source& source) {
    if (!is_auto(name)) {
        return find_edition(name);
    }

    const std::vector<const Entry*> candidates = detect(catalog(), source).candidates;
    if (candidates.size() != 1) {
        refuse(phrase("Cannot tell which puzzle this input is for. It could be ",
                      list_ids(candidates.empty() ? catalog() : candidates), ": name one."),
               DiagnosticKind::unreadable);
    }
    return plain_edition(*candidates.front());
}

}  // namespace jumpboard
