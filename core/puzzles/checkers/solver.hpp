// Finds the winning chain as an Euler trail (see jump_graph.hpp). Time and memory: O(N^2).
#pragma once

#include <optional>

#include "judge/puzzle.hpp"
#include "puzzles/checkers/board.hpp"
#include "puzzles/checkers/lesson.hpp"

namespace jumpboard::checkers {

/// The very chain that the contest's backtracking search finds first, or none.
std::optional<Chain> find_chain(const Squares& squares);
std::optional<Chain> find_chain(const Squares& squares, Recorder<Step>& watch);

/// The same for the one king on `start`.
std::optional<Chain> find_chain_from(const Squares& squares, Cell start);

void print_answer(const Squares& squares, const std::optional<Chain>& chain, Writer& output);

struct Solver {
    static Outcome answer(const Board& board, AnswerSheet& sheet);
};

}  // namespace jumpboard::checkers
