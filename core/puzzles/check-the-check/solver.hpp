// A set of squares is one 64-bit number. For each kind of piece, one AND finds those that point
// at the king, and only their lines are walked, to see whether anything stands in the way.
#pragma once

#include "judge/puzzle.hpp"
#include "puzzles/check-the-check/position.hpp"

namespace jumpboard::check_the_check {

struct Checks {
    bool white = false;
    bool black = false;

    bool operator==(const Checks&) const = default;
};

Checks find_checks(const Squares& squares);

/// What follows "Game #d: " in the judge's output.
std::string_view verdict_of(Checks checks);

struct Solver {
    static Outcome answer(const Position& position, AnswerSheet& sheet);
};

}  // namespace jumpboard::check_the_check
