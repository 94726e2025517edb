// The contest's own backtracking search. It takes exponential time, so it always runs on a budget.
#pragma once

#include <cstdint>
#include <optional>

#include "puzzles/checkers/board.hpp"

namespace jumpboard::checkers {

/// The jumps that a search may try and still count as quick: a few milliseconds' worth.
inline constexpr int quick_search = 200'000;

struct SearchResult {
    std::optional<Chain> chain;
    int jumps_tried = 0;
    bool finished = true;  ///< false if the budget ran out first
};

SearchResult search(const Squares& squares, int most_jumps);

/// Whether even the whole tree of jumps is small, so that no order of directions can be slow.
bool is_quick_in_any_order(const Squares& squares);

}  // namespace jumpboard::checkers
