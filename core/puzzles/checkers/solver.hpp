// Finds the winning chain as an Euler trail (see jump_graph.hpp). Time and memory: O(N^2).
#pragma once

#include <optional>

#include "judge/puzzle.hpp"
#include "puzzles/checkers/board.hpp"

namespace jumpboard::checkers {

/// The very chain that the contest's backtracking search finds first, or none.
std::optional<Chain> find_chain(const Squares& squares);

struct Solver {
    static Outcome answer(const Board& board, AnswerSheet& sheet);
};

}  // namespace jumpboard::checkers
