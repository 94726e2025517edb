#include "puzzles/checkers/editing.hpp"

#include <cstdlib>

#include "text/diagnostic.hpp"
#include "text/limits.hpp"

namespace jumpboard::checkers {

Board starter() {
    Board board = empty_board(8);
    board.squares[{5, 2}] = king;
    board.squares[{4, 3}] = checker;
    return board;
}

Board resize(const Resize& request) {
    if (request.size < 1 || request.size > most_squares_a_side) {
        refuse(phrase("A board has 1 to ", most_squares_a_side, " squares a side."));
    }

    const Squares& old = request.board.squares;
    const int unused_parity = old[{0, 0}] == unused ? 0 : 1;
    Squares squares(request.size, request.size);
    for (const Cell cell : squares.cells()) {
        const char fresh = (cell.row + cell.column) % 2 == unused_parity ? unused : empty;
        squares[cell] = old.contains(cell) ? old[cell] : fresh;
    }
    return {squares};
}

Board place(const Placing& request) {
    Squares squares = request.board.squares;
    const char piece = request.piece.size() == 1 ? request.piece.front() : unused;
    if (!squares.contains(request.square) ||
        (piece != king && piece != checker && piece != empty)) {
        refuse("Only a king or a checker can be placed, and only on the board.");
    }
    if (squares[request.square] == unused) {
        refuse(phrase("Square ", name_of(request.square),
                      " is never used: pieces stand on the dark squares."));
    }
    squares[request.square] = piece;
    return {squares};
}

Board lay_jump(const Jump& request) {
    Squares squares = request.board.squares;
    if (!squares.contains(request.from) || !squares.contains(request.to)) {
        refuse("A jump must stay on the board.");
    }

    const Direction step = request.to - request.from;
    if (std::abs(step.down) != 2 || std::abs(step.right) != 2) {
        refuse(
            phrase("A jump from ", name_of(request.from), " goes two squares along a diagonal."));
    }

    const Cell over = between(request.from, request.to);
    if (squares[over] != empty) {
        refuse(phrase("Square ", name_of(over), " is not free for a checker."));
    }
    if (squares[request.to] == checker) {
        refuse(phrase("The king cannot land on ", name_of(request.to), ": a checker is there."));
    }
    squares[over] = checker;
    return {squares};
}

}  // namespace jumpboard::checkers
