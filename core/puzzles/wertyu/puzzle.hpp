// UVa 10082: undo typing that was one key too far to the right.
#pragma once

#include "judge/puzzle.hpp"
#include "puzzles/wertyu/editing.hpp"
#include "puzzles/wertyu/evidence.hpp"
#include "puzzles/wertyu/format.hpp"
#include "puzzles/wertyu/hunting.hpp"
#include "puzzles/wertyu/lesson.hpp"
#include "puzzles/wertyu/solver.hpp"

namespace jumpboard::wertyu {

struct Puzzle {
    using Case = Typed;
    using Solver = wertyu::Solver;
    using Evidence = wertyu::Evidence;
    using Step = wertyu::Step;

    static constexpr About about = {
        .id = "wertyu",
        .title = "WERTYU",
        .judges = judges,
        .layout = {.echoes = true},
        .is_data = is_typed_line,
    };

    static constexpr auto detect = wertyu::detect;
    static constexpr auto read = wertyu::read;
    static constexpr auto print = wertyu::print;
    static constexpr auto explain = wertyu::explain;
    static constexpr auto starter = wertyu::starter;
    static constexpr auto review = wertyu::review;
    static constexpr auto traps = wertyu::traps;
    static constexpr auto generate = wertyu::generate;
    static constexpr auto shrink = wertyu::shrink;
    static constexpr auto trace = wertyu::trace;
    static constexpr auto shortcut = wertyu::shortcut;

    static void actions(auto& offer) { offer("reword", &reword); }
};

}  // namespace jumpboard::wertyu
