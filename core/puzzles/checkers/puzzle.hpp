// USACO Checkers: one king takes every checker in one chain of jumps.
#pragma once

#include "judge/puzzle.hpp"
#include "puzzles/checkers/editing.hpp"
#include "puzzles/checkers/evidence.hpp"
#include "puzzles/checkers/format.hpp"
#include "puzzles/checkers/game.hpp"
#include "puzzles/checkers/hunting.hpp"
#include "puzzles/checkers/lesson.hpp"
#include "puzzles/checkers/solver.hpp"

namespace jumpboard::checkers {

struct Puzzle {
    using Case = Board;
    using Solver = checkers::Solver;
    using Evidence = checkers::Evidence;
    using Step = checkers::Step;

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
    static constexpr auto trace = checkers::trace;
    static constexpr auto deal = checkers::deal;

    static void actions(auto& offer) {
        offer("resize", &resize);
        offer("place", &place);
        offer("layJump", &lay_jump);
        offer("graphOf", &graph_of);
        offer("assess", &assess);
    }
};

}  // namespace jumpboard::checkers
