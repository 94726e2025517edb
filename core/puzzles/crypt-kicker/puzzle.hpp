// UVa 850: break a substitution cipher with one known sentence.
#pragma once

#include "judge/puzzle.hpp"
#include "puzzles/crypt-kicker/editing.hpp"
#include "puzzles/crypt-kicker/evidence.hpp"
#include "puzzles/crypt-kicker/format.hpp"
#include "puzzles/crypt-kicker/game.hpp"
#include "puzzles/crypt-kicker/hunting.hpp"
#include "puzzles/crypt-kicker/lesson.hpp"
#include "puzzles/crypt-kicker/solver.hpp"

namespace jumpboard::crypt_kicker {

struct Puzzle {
    using Case = Message;
    using Solver = crypt_kicker::Solver;
    using Evidence = crypt_kicker::Evidence;
    using Step = crypt_kicker::Step;

    static constexpr About about = {
        .id = "crypt-kicker",
        .title = "Crypt Kicker II",
        .judges = judges,
        .layout = {.counted = true, .echoes = true, .before_case = "\n", .between_answers = "\n"},
        .is_data = is_cipher_line,
    };

    static constexpr auto detect = crypt_kicker::detect;
    static constexpr auto read = crypt_kicker::read;
    static constexpr auto print = crypt_kicker::print;
    static constexpr auto explain = crypt_kicker::explain;
    static constexpr auto starter = crypt_kicker::starter;
    static constexpr auto review = crypt_kicker::review;
    static constexpr auto traps = crypt_kicker::traps;
    static constexpr auto generate = crypt_kicker::generate;
    static constexpr auto shrink = crypt_kicker::shrink;
    static constexpr auto trace = crypt_kicker::trace;
    static constexpr auto deal = crypt_kicker::deal;

    static void actions(auto& offer) {
        offer("compose", &compose);
        offer("assess", &assess);
    }
};

}  // namespace jumpboard::crypt_kicker
