#include "puzzles/check-the-check/position.hpp"

namespace jumpboard::check_the_check {

std::string square_name(Cell cell) {
    return phrase(static_cast<char>('a' + cell.column), board_size - cell.row);
}

std::string piece_name(const Squares& squares, Cell cell) {
    constexpr std::array kinds = {"king", "queen", "rook", "bishop", "knight", "pawn"};
    const char piece = squares[cell];
    return phrase(side_of(piece) == Side::white ? "white " : "black ",
                  kinds[piece_letters.find(to_upper(piece))], " on ", square_name(cell));
}

}  // namespace jumpboard::check_the_check
