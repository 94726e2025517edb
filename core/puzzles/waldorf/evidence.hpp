// Where each word lies, and where else the chosen word does.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/puzzle.hpp"
#include "puzzles/waldorf/word_search.hpp"

namespace jumpboard::waldorf {

struct Evidence {
    std::string summary;
    std::vector<std::optional<Placement>> placements;  ///< one a word
    std::vector<Placement> others;  ///< the chosen word's further occurrences, at most 50
    int occurrences = 0;            ///< of the chosen word, in all

    static void fields(auto& self, auto& field) {
        field("summary", self.summary);
        field("placements", self.placements);
        field("others", self.others);
        field("occurrences", self.occurrences);
    }
};

/// `focus` is the index of the chosen word.
Evidence explain(const WordSearch& search, Focus focus);

}  // namespace jumpboard::waldorf
