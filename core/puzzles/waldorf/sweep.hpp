// The search for large grids: all words at once, in time that grows with the grid plus the words.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "puzzles/waldorf/word_search.hpp"

namespace jumpboard::waldorf {

/// Each word's first placement.
std::vector<std::optional<Placement>> sweep_for_words(const WordSearch& search);

struct Occurrences {
    std::vector<Placement> first;  ///< in the order in which the judge prefers them
    int total = 0;
};

Occurrences sweep_for_occurrences(const Letters& letters, std::string_view word, int most_listed);

}  // namespace jumpboard::waldorf
