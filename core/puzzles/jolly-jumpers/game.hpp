// The game: put shuffled numbers into a jolly order.
#pragma once

#include "judge/testing.hpp"
#include "puzzles/jolly-jumpers/evidence.hpp"
#include "puzzles/jolly-jumpers/numbers.hpp"

namespace jumpboard::jolly_jumpers {

/// The same numbers in an order that is not jolly, and the same one for everyone. Refuses numbers
/// that make no game.
Numbers scramble(const Numbers& numbers);

struct Standing {
    Evidence evidence;

    /// A jolly order that keeps as much as it can of the start of the present one.
    Numbers solution;

    static void fields(auto& self, auto& field) {
        field("evidence", self.evidence);
        field("solution", self.solution);
    }
};

Standing assess(const Numbers& numbers);

/// A jolly sequence of different numbers.
Numbers deal(Random& random, Level level);

}  // namespace jumpboard::jolly_jumpers
