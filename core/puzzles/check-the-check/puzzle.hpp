// UVa 10196: which king is in check?
#pragma once

#include "judge/puzzle.hpp"
#include "puzzles/check-the-check/editing.hpp"
#include "puzzles/check-the-check/evidence.hpp"
#include "puzzles/check-the-check/format.hpp"
#include "puzzles/check-the-check/game.hpp"
#include "puzzles/check-the-check/hunting.hpp"
#include "puzzles/check-the-check/lesson.hpp"
#include "puzzles/check-the-check/solver.hpp"

namespace jumpboard::check_the_check {

struct Puzzle {
    using Case = Position;
    using Solver = check_the_check::Solver;
    using Evidence = check_the_check::Evidence;
    using Step = check_the_check::Step;

    static constexpr About about = {
        .id = "check-the-check",
        .title = "Check the Check",
        .judges = judges,
        .layout = {.after_case = "\n", .closing = closing_board, .answer_label = "Game #"},
    };

    static constexpr auto detect = check_the_check::detect;
    static constexpr auto read = check_the_check::read;
    static constexpr auto print = check_the_check::print;
    static constexpr auto explain = check_the_check::explain;
    static constexpr auto starter = check_the_check::starter;
    static constexpr auto review = check_the_check::review;
    static constexpr auto traps = check_the_check::traps;
    static constexpr auto generate = check_the_check::generate;
    static constexpr auto shrink = check_the_check::shrink;
    static constexpr auto trace = check_the_check::trace;
    static constexpr auto deal = check_the_check::deal;

    static void actions(auto& offer) {
        offer("toFen", &to_fen);
        offer("ruleOn", &rule_on);
        offer("innocentPieces", &innocent_pieces);
    }
};

}  // namespace jumpboard::check_the_check
