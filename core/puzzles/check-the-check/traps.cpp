#include "puzzles/check-the-check/fen.hpp"
#include "puzzles/check-the-check/hunting.hpp"

namespace jumpboard::check_the_check {
namespace {

std::vector<Position> boards(std::string_view fens) {
    std::vector<Position> positions;
    while (!fens.empty()) {
        read_fen(take_word(fens), positions.emplace_back());
    }
    return positions;
}

/// A black king in the middle, with one white piece at each place that it can attack from.
std::vector<Position> from_every_side(char piece) {
    const Cell king = {3, 3};
    const Movement movement = movement_of(piece);
    std::vector<Position> positions;
    for (const Direction direction : movement.directions) {
        Squares squares(board_size, board_size, empty);
        squares[king] = 'k';
        squares[{7, 6}] = 'K';
        squares[king + (direction * std::min(movement.reach, 3))] = piece;
        positions.push_back({squares});
    }
    return positions;
}

}  // namespace

std::vector<Trap<Position>> traps() {
    return {
        {"Which way pawns go",
         "White pawns attack up the page and black pawns down, on both diagonals.",
         boards("8/8/8/3k4/4P3/8/8/7K 8/8/8/3k4/2P5/8/8/7K k7/8/8/3p4/4K3/8/8/8 "
                "k7/8/8/5p2/4K3/8/8/8 8/8/4P3/3k4/8/8/8/7K k7/8/8/8/4K3/3p4/8/8")},
        {"A pawn straight ahead",
         "A pawn advances straight, but attacks only one square diagonally.",
         boards("8/8/8/3k4/3P4/8/8/7K 8/8/8/3k4/8/5P2/8/7K")},
        {"Blockers", "Any piece of either colour stops a rook, a bishop or a queen.",
         boards("k7/8/8/P7/8/8/8/R6K k7/1p6/8/8/8/8/6B1/7K k7/8/8/8/K7/8/8/Q7")},
        {"The wrong piece on the line",
         "A rook gives no check along a diagonal, nor a bishop along a file.",
         boards("k7/8/8/3R4/8/8/8/B6K k7/8/8/B7/8/8/8/R6K")},
        {"Knights jump", "Nothing blocks a knight.", boards("kp6/pp6/1N6/8/8/8/8/7K")},
        {"All eight leaps",
         "One slip in the table of knight moves hides until its square comes up.",
         from_every_side('N')},
        {"A queen from every side", "A queen attacks along all eight lines.", from_every_side('Q')},
        {"Corner to corner", "A line can be seven squares long, and the first and last rows count.",
         boards("k7/8/8/8/8/8/8/K6B K6r/8/8/8/8/8/8/7k 7R/8/8/8/8/8/8/K6k")},
        {"No wrapping", "A line ends at the edge of the board, and does not go on in the next row.",
         boards("8/8/7R/k7/8/8/8/7K 8/7N/8/k7/8/8/8/7K 8/8/8/7k/8/P7/8/K7")},
        {"Friendly pieces", "A king is never checked by its own side.",
         boards("k2r4/2n5/8/8/8/8/8/3Q3K")},
        {"Fresh for each board", "A check must not be carried over from the board before.",
         boards("k7/8/8/8/8/8/8/R6K k7/8/8/8/8/8/8/7K")},
        {"Empty but for the last row", "The input ends only at a board with no piece at all.",
         boards("8/8/8/8/8/8/8/k1K5 8/8/8/8/8/8/8/k1R4K")},
    };
}

}  // namespace jumpboard::check_the_check
