// Which pieces give check, which nearly do, and which squares are attacked.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/puzzle.hpp"
#include "puzzles/check-the-check/position.hpp"

namespace jumpboard::check_the_check {

/// A piece that points at an enemy king.
struct Attack {
    Cell from;
    Cell king;
    std::optional<Cell> blocker;  ///< the one piece in the way of a near miss

    static void fields(auto& self, auto& field) {
        field("from", self.from);
        field("king", self.king);
        field("blocker", self.blocker);
    }
};

struct Evidence {
    std::string summary;
    std::vector<Attack> checks;
    std::vector<Attack> near_misses;
    std::vector<int> white_attackers;  ///< how many attack each square, in reading order
    std::vector<int> black_attackers;

    static void fields(auto& self, auto& field) {
        field("summary", self.summary);
        field("checks", self.checks);
        field("nearMisses", self.near_misses);
        field("whiteAttackers", self.white_attackers);
        field("blackAttackers", self.black_attackers);
    }
};

Evidence explain(const Position& position, Focus focus);

}  // namespace jumpboard::check_the_check
