// The winning chain, or the reason why there is none.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/puzzle.hpp"
#include "puzzles/checkers/board.hpp"

namespace jumpboard::checkers {

/// In the order that they are looked for.
enum class Reason : std::uint8_t {
    no_king,
    out_of_reach,     ///< marks the checkers that this king can never jump
    king_in_the_way,  ///< marks the other kings that stand on landing squares
    separate_groups,  ///< marks the checkers outside one group, the king's if it has one
    odd_squares,      ///< marks the squares with an odd number of jumps
    wrong_start,      ///< marks the squares where a chain could start
};

constexpr auto names_of(Reason /*unused*/) {
    return std::array{"noKing",         "outOfReach", "kingInTheWay",
                      "separateGroups", "oddSquares", "wrongStart"};
}

/// Why one king cannot win. Squares are `Squares::index_of` numbers.
struct Obstacle {
    Reason reason = Reason::no_king;
    std::optional<int> king;
    std::vector<int> marked;
    std::vector<int> jumps;  ///< the two ends of every jump in this king's class, pair by pair

    static void fields(auto& self, auto& field) {
        field("reason", self.reason);
        field("king", self.king);
        field("marked", self.marked);
        field("jumps", self.jumps);
    }
};

struct Evidence {
    std::string summary;
    Chain chain;  ///< empty if there is an obstacle
    std::optional<Obstacle> obstacle;

    static void fields(auto& self, auto& field) {
        field("summary", self.summary);
        field("chain", self.chain);
        field("obstacle", self.obstacle);
    }
};

/// `focus` is the square of the king to explain; by default, the one with the best prospects.
Evidence explain(const Board& board, Focus focus);

}  // namespace jumpboard::checkers
