// A level is the number of pieces, and of near misses among them.
#include <algorithm>

#include "puzzles/check-the-check/evidence.hpp"
#include "puzzles/check-the-check/game.hpp"

namespace jumpboard::check_the_check {
namespace {

/// Both kings and some of the rest of a real set, with no pawn on a first or last rank.
Position scattered_set(Random& random, int count) {
    std::string others = "qrrbbnnppppppppQRRBBNNPPPPPPPP";
    random.shuffle(others);

    Squares squares(board_size, board_size, empty);
    for (const char piece : "kK" + others.substr(0, count - 2)) {
        const int rim = to_lower(piece) == 'p' ? 1 : 0;
        Cell cell;
        do {
            cell.row = random.between(rim, board_size - 1 - rim);
            cell.column = random.below(board_size);
        } while (squares[cell] != empty);
        squares[cell] = piece;
    }
    return {squares};
}

}  // namespace

Position deal(Random& random, Level level) {
    constexpr std::array piece_counts = {7, 16, 28};
    const std::size_t checks = random.chance(75) ? 1 : 0;
    while (true) {
        Position position = scattered_set(random, piece_counts[static_cast<int>(level)]);
        const Evidence evidence = explain(position, {});
        if (evidence.checks.size() == checks &&
            std::ssize(evidence.near_misses) >= static_cast<int>(level)) {
            return position;
        }
    }
}

}  // namespace jumpboard::check_the_check
