// UVa 10038: are the differences of neighbours exactly 1 to n-1?
#pragma once

#include "judge/puzzle.hpp"
#include "puzzles/jolly-jumpers/editing.hpp"
#include "puzzles/jolly-jumpers/evidence.hpp"
#include "puzzles/jolly-jumpers/format.hpp"
#include "puzzles/jolly-jumpers/game.hpp"
#include "puzzles/jolly-jumpers/hunting.hpp"
#include "puzzles/jolly-jumpers/lesson.hpp"
#include "puzzles/jolly-jumpers/solver.hpp"

namespace jumpboard::jolly_jumpers {

struct Puzzle {
    using Case = Numbers;
    using Solver = jolly_jumpers::Solver;
    using Evidence = jolly_jumpers::Evidence;
    using Step = jolly_jumpers::Step;

    static constexpr About about = {
        .id = "jolly-jumpers",
        .title = "Jolly Jumpers",
        .judges = judges,
    };

    static constexpr auto detect = jolly_jumpers::detect;
    static constexpr auto read = jolly_jumpers::read;
    static constexpr auto print = jolly_jumpers::print;
    static constexpr auto explain = jolly_jumpers::explain;
    static constexpr auto starter = jolly_jumpers::starter;
    static constexpr auto review = jolly_jumpers::review;
    static constexpr auto traps = jolly_jumpers::traps;
    static constexpr auto generate = jolly_jumpers::generate;
    static constexpr auto shrink = jolly_jumpers::shrink;
    static constexpr auto trace = jolly_jumpers::trace;
    static constexpr auto deal = jolly_jumpers::deal;

    static void actions(auto& offer) {
        offer("parseNumber", &parse_number);
        offer("scramble", &scramble);
        offer("assess", &assess);
    }
};

}  // namespace jumpboard::jolly_jumpers
