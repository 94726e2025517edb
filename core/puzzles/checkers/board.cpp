#include "puzzles/checkers/board.hpp"

#include <algorithm>

namespace jumpboard::checkers {

int count_pieces(const Squares& squares, char piece) {
    return static_cast<int>(std::ranges::count(squares.values(), piece));
}

std::vector<Cell> find_pieces(const Squares& squares, char piece) {
    std::vector<Cell> found;
    for (const Cell cell : squares.cells()) {
        if (squares[cell] == piece) {
            found.push_back(cell);
        }
    }
    return found;
}

Board empty_board(int size) {
    Squares squares(size, size);
    for (const Cell cell : squares.cells()) {
        squares[cell] = (cell.row + cell.column) % 2 == 0 ? unused : empty;
    }
    return {squares};
}

}  // namespace jumpboard::checkers
