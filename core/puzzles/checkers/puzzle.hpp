// USACO Checkers: one king takes every checker in one chain of jumps.
#pragma once

#include "judge/puzzle.hpp"
#include "puzzles/checkers/editing.hpp"
#include "puzzles/checkers/evidence.hpp"
#include "puzzles/checkers/format.hpp"
#include "puzzles/checkers/hunting.hpp"
#include "puzzles/checkers/solver.hpp"

namespace jumpboard::checkers {

struct Puzzle {
    using Case = Board;
    using Solver = checkers::Solver;
    using Evidence = checkers::Evidence;

    static constexpr About about = {
        .id = "checkers",
        .title = "Checkers",
        .judges = judges,
        .layout = {.single_case = true},
    };

    static constexpr auto detect = checkers::detect;
    static constexpr auto read = checkers::read;
    static constexpr auto print = checkers::print;
    static constexpr auto explain = checkers::explain;
    static constexpr auto starter = checkers::starter;
    static constexpr auto review = checkers::review;
    static constexpr auto traps = checkers::traps;
    static constexpr auto generate = checkers::generate;
    static constexpr auto shrink = checkers::shrink;

    static void actions(auto& offer) {
        offer("resize", &resize);
        offer("layJump", &lay_jump);
    }
};

}  // namespace jumpboard::checkers
