#include "puzzles/checkers/board.hpp"

#include <cstdlib>

namespace jumpboard::checkers {

std::string jump_fault(const Squares& squares, Cell from, Cell to) {
    const Direction step = to - from;
    if (!squares.contains(to)) {
        return "leaves the board";
    }
    if (std::abs(step.down) != 2 || std::abs(step.right) != 2) {
        return "does not go two squares along a diagonal";
    }
    if (const Cell over = between(from, to); squares[over] != checker) {
        return phrase(
            "passes over ", name_of(over),
            squares[over] == king ? ", which holds a king" : ", where no checker is left");
    }
    if (squares[to] != empty) {
        return squares[to] == king ? "lands on another king" : "lands on a checker";
    }
    return {};
}

int count_pieces(const Squares& squares, char piece) {
    return count_byte(as_text(squares.values()), piece);
}

std::vector<Cell> find_pieces(const Squares& squares, char piece) {
    std::vector<Cell> found;
    const std::string_view all = as_text(squares.values());
    for (auto at = find_byte(all, piece); at < all.size(); at = find_byte(all, piece, at + 1)) {
        found.push_back(squares.cell_at(static_cast<int>(at)));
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
