// The plain way: take the differences, sort them, and match them against 1..n-1. The solver saves
// the sort by ticking differences off in a table.
#pragma once

#include <array>
#include <cstdint>

#include "judge/trace.hpp"
#include "puzzles/jolly-jumpers/numbers.hpp"

namespace jumpboard::jolly_jumpers {

enum class Event : std::uint8_t {
    difference,  ///< of the numbers at `place` and the next
    sorted,      ///< the smallest difference left goes to `place`; it came from `jump`
    match,       ///< the difference at `place` is `place` + 1
    mismatch,
    jolly,
};

constexpr auto names_of(Event /*unused*/) {
    return std::array{"difference", "sorted", "match", "mismatch", "jolly"};
}

struct Step {
    Event event = Event::jolly;
    int place = 0;
    int jump = 0;
    std::uint64_t size = 0;

    static void fields(auto& self, auto& field) {
        field("event", self.event);
        field("place", self.place);
        field("jump", self.jump);
        field("size", self.size);
    }
};

Trace<Step> trace(const Numbers& numbers, int method);

}  // namespace jumpboard::jolly_jumpers
