// UVa 10010: find each word in a grid of letters.
#pragma once

#include "judge/puzzle.hpp"
#include "puzzles/waldorf/editing.hpp"
#include "puzzles/waldorf/evidence.hpp"
#include "puzzles/waldorf/format.hpp"
#include "puzzles/waldorf/game.hpp"
#include "puzzles/waldorf/hunting.hpp"
#include "puzzles/waldorf/lesson.hpp"
#include "puzzles/waldorf/solver.hpp"

namespace jumpboard::waldorf {

struct Puzzle {
    using Case = WordSearch;
    using Solver = waldorf::Solver;
    using Evidence = waldorf::Evidence;
    using Step = waldorf::Step;

    static constexpr About about = {
        .id = "waldorf",
        .title = "Where's Waldorf?",
        .judges = judges,
        .layout = {.counted = true, .before_case = "\n", .between_answers = "\n"},
        .is_data = is_letters,
    };

    static constexpr auto detect = waldorf::detect;
    static constexpr auto read = waldorf::read;
    static constexpr auto print = waldorf::print;
    static constexpr auto explain = waldorf::explain;
    static constexpr auto starter = waldorf::starter;
    static constexpr auto review = waldorf::review;
    static constexpr auto traps = waldorf::traps;
    static constexpr auto generate = waldorf::generate;
    static constexpr auto shrink = waldorf::shrink;
    static constexpr auto trace = waldorf::trace;
    static constexpr auto deal = waldorf::deal;

    static void actions(auto& offer) {
        offer("resize", &resize);
        offer("claim", &claim);
        offer("build", &build);
    }
};

}  // namespace jumpboard::waldorf
