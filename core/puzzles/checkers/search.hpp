// The contest's own backtracking search. It takes exponential time, so its watcher keeps a budget.
#pragma once

#include <optional>

#include "puzzles/checkers/board.hpp"
#include "puzzles/checkers/lesson.hpp"

namespace jumpboard::checkers {

std::optional<Chain> search(const Squares& squares, Recorder<Step>& watch);

/// Whether the search ends within a few milliseconds.
bool is_quick(const Squares& squares);

/// Whether even the whole tree of jumps is that small, so that no order of directions is slow.
bool is_quick_in_any_order(const Squares& squares);

}  // namespace jumpboard::checkers
