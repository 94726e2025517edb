// The steps of the two ways to solve a board.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "judge/trace.hpp"
#include "puzzles/checkers/board.hpp"

namespace jumpboard::checkers {

enum class Event : std::uint8_t {
    // Both ways.
    try_king,
    jump,  ///< to `square`; `count` checkers are left
    won,
    impossible,

    // The search.
    take_back,  ///< `square` was a dead end

    // The trail.
    counted,      ///< `count` checkers are edges for this king
    blocked,      ///< another king stands on `square`
    odd_squares,  ///< there are `count`
    wrong_start,
    back_up,  ///< stuck; `count` squares join the chain, and the walk goes on from `square`
    cut_off,  ///< `count` checkers were not reached
};

constexpr auto names_of(Event /*unused*/) {
    return std::array{"tryKing", "jump",       "won",        "impossible", "takeBack", "counted",
                      "blocked", "oddSquares", "wrongStart", "backUp",     "cutOff"};
}

struct Step {
    Event event = Event::try_king;
    Cell square;
    int count = 0;

    static void fields(auto& self, auto& field) {
        field("event", self.event);
        field("square", self.square);
        field("count", self.count);
    }
};

/// Method 0 is the backtracking search, and method 1 the Euler trail.
Trace<Step> trace(const Board& board, int method);

/// The graph that the trail sees from one king, as `Squares::index_of` numbers.
struct Graph {
    std::vector<int> jumps;  ///< the two ends of each edge, pair by pair
    std::vector<int> odd;

    static void fields(auto& self, auto& field) {
        field("jumps", self.jumps);
        field("odd", self.odd);
    }
};

struct FromSquare {
    Board board;
    Cell square;

    static void fields(auto& self, auto& field) {
        field("board", self.board);
        field("square", self.square);
    }
};

Graph graph_of(const FromSquare& request);

}  // namespace jumpboard::checkers
