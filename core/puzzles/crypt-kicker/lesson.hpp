// The steps by which the key is found.
#pragma once

#include <array>
#include <cstdint>

#include "judge/trace.hpp"
#include "puzzles/crypt-kicker/cipher.hpp"

namespace jumpboard::crypt_kicker {

enum class Event : std::uint8_t {
    wrong_shape,
    candidate,
    new_pair,
    same_pair,  ///< a pair that the key has already
    clash,
    complete,
    no_solution,
};

constexpr auto names_of(Event /*unused*/) {
    return std::array{"wrongShape", "candidate", "newPair",   "samePair",
                      "clash",      "complete",  "noSolution"};
}

struct Step {
    Event event = Event::no_solution;
    int line = 0;
    int column = 0;  ///< in the pangram

    static void fields(auto& self, auto& field) {
        field("event", self.event);
        field("line", self.line);
        field("column", self.column);
    }
};

Trace<Step> trace(const Message& message, int method);

}  // namespace jumpboard::crypt_kicker
