// The line, key by key.
#pragma once

#include <array>
#include <cstdint>

#include "judge/trace.hpp"
#include "puzzles/wertyu/keyboard.hpp"

namespace jumpboard::wertyu {

enum class Event : std::uint8_t { shifted, unchanged };

constexpr auto names_of(Event /*unused*/) {
    return std::array{"shifted", "unchanged"};
}

/// One a character.
struct Step {
    Event event = Event::unchanged;
    Cell key;  ///< the one that was struck, if it was shifted

    static void fields(auto& self, auto& field) {
        field("event", self.event);
        field("key", self.key);
    }
};

Trace<Step> trace(const Typed& typed, int method);

}  // namespace jumpboard::wertyu
