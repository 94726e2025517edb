// The steps of the direct search.
#pragma once

#include <array>
#include <cstdint>

#include "judge/trace.hpp"
#include "puzzles/waldorf/word_search.hpp"

namespace jumpboard::waldorf {

enum class Event : std::uint8_t { word, wrong_letter, first_letter, no_fit, found, absent };

constexpr auto names_of(Event /*unused*/) {
    return std::array{"word", "wrongLetter", "firstLetter", "noFit", "found", "absent"};
}

struct Step {
    Event event = Event::word;
    int word = 0;
    Placement placement;
    int matched = 0;  ///< letters

    static void fields(auto& self, auto& field) {
        field("event", self.event);
        field("word", self.word);
        field("placement", self.placement);
        field("matched", self.matched);
    }
};

Trace<Step> trace(const WordSearch& search, int method);

}  // namespace jumpboard::waldorf
