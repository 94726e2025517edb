// The game: point at the piece that gives check, or say that none does.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/testing.hpp"
#include "puzzles/check-the-check/position.hpp"

namespace jumpboard::check_the_check {

struct Guess {
    Position position;
    std::optional<Cell> square;  ///< null says that no piece gives check

    static void fields(auto& self, auto& field) {
        field("position", self.position);
        field("square", self.square);
    }
};

struct Ruling {
    bool right = false;
    std::string reason;

    static void fields(auto& self, auto& field) {
        field("right", self.right);
        field("reason", self.reason);
    }
};

/// Refuses a square with no piece.
Ruling rule_on(const Guess& guess);

/// The pieces that give no check, the likeliest suspects first. A hint rules out the next.
std::vector<Cell> innocent_pieces(const Position& position);

Position deal(Random& random, Level level);

}  // namespace jumpboard::check_the_check
