// The plain way to find a check: walk every attack of every piece. The solver gets the same
// answer sooner by walking only from the pieces that are aimed at a king.
#pragma once

#include <array>
#include <cstdint>

#include "judge/trace.hpp"
#include "puzzles/check-the-check/position.hpp"

namespace jumpboard::check_the_check {

enum class Event : std::uint8_t { piece, empty_square, off_board, blocked, check, done };

constexpr auto names_of(Event /*unused*/) {
    return std::array{"piece", "emptySquare", "offBoard", "blocked", "check", "done"};
}

struct Step {
    Event event = Event::done;
    Cell from;
    Cell square;    ///< where the walk has got to, which may be just off the board
    int reach = 0;  ///< of the piece

    static void fields(auto& self, auto& field) {
        field("event", self.event);
        field("from", self.from);
        field("square", self.square);
        field("reach", self.reach);
    }
};

Trace<Step> trace(const Position& position, int method);

}  // namespace jumpboard::check_the_check
