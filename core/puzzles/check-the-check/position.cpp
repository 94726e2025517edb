#include "puzzles/check-the-check/position.hpp"

#include "text/diagnostic.hpp"

namespace jumpboard::check_the_check {

void Position::validate() const {
    const auto is_square = [](char square) {
        return square == empty || is_one_of(square, piece_letters);
    };
    const bool has_size = squares.rows() == board_size && squares.columns() == board_size;
    if (!has_size || !std::ranges::all_of(squares.values(), is_square)) {
        refuse("A position is 8 rows of 8 squares, each a dot or a piece's letter.");
    }
}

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
