// Playing a board by hand.
#pragma once

#include <optional>
#include <vector>

#include "judge/testing.hpp"
#include "puzzles/checkers/board.hpp"

namespace jumpboard::checkers {

/// The king that was picked and where it has landed so far; empty before a king is picked.
struct Moves {
    Board board;
    std::vector<Cell> chain;

    static void fields(auto& self, auto& field) {
        field("board", self.board);
        field("chain", self.chain);
    }
};

struct Standing {
    std::vector<Cell> choices;  ///< the legal landings; at first, the kings
    int left = 0;               ///< checkers
    std::optional<Cell> hint;   ///< a choice that wins, if the position can still be won

    /// The jump after which it could not, from 1; 0 if the king that was picked never could.
    std::optional<int> lost_at;

    static void fields(auto& self, auto& field) {
        field("choices", self.choices);
        field("left", self.left);
        field("hint", self.hint);
        field("lostAt", self.lost_at);
    }
};

/// Refuses an illegal move, with the reason.
Standing assess(const Moves& moves);

/// The share of `games` that random play wins. The first jump is drawn evenly from all kings'
/// jumps, and each later one from that king's.
double chance_of_random_win(const Squares& squares, Random& random, int games);

Board deal(Random& random, Level level);

}  // namespace jumpboard::checkers
