// The board, and what a jump is.
#pragma once

#include <array>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "grid/grid.hpp"

namespace jumpboard::checkers {

inline constexpr char unused = '-';
inline constexpr char empty = '+';
inline constexpr char king = 'K';
inline constexpr char checker = 'o';

using Squares = Grid<char>;

struct Board {
    Squares squares;

    bool operator==(const Board&) const = default;

    static void fields(auto& self, auto& field) { field("squares", self.squares); }
};

/// The king's start square, then each square that it lands on, as `Squares::index_of` numbers.
using Chain = std::vector<int>;

/// In the order that the contest's own search tries them, which decides between right answers.
inline constexpr std::array jump_directions = {north_west, south_west, north_east, south_east};

inline Cell landing(Cell from, Direction direction) {
    return from + (direction * 2);
}

/// The square that a jump passes over.
inline Cell between(Cell from, Cell to) {
    return {(from.row + to.row) / 2, (from.column + to.column) / 2};
}

/// The moving king must have been lifted off `squares`, since it may land on its start again.
inline bool can_jump(const Squares& squares, Cell from, Direction direction) {
    const Cell to = landing(from, direction);
    return squares.contains(to) && squares[from + direction] == checker && squares[to] == empty;
}

/// Why `can_jump` would say no, such as "lands on another king"; empty if the jump is legal.
inline std::string jump_fault(const Squares& squares, Cell from, Cell to) {
    const Direction step = to - from;
    if (!squares.contains(to)) {
        return "leaves the board";
    }
    if (std::abs(step.down) != 2 || std::abs(step.right) != 2) {
        return "does not go two squares along a diagonal";
    }
    if (const Cell over = between(from, to); squares[over] != checker) {
        return concat(
            "passes over ", name_of(over),
            squares[over] == king ? ", which holds a king" : ", where no checker is left");
    }
    if (squares[to] != empty) {
        return squares[to] == king ? "lands on another king" : "lands on a checker";
    }
    return {};
}

inline int count_pieces(const Squares& squares, char piece) {
    return count_byte(as_text(squares.values()), piece);
}

/// In reading order.
inline std::vector<Cell> find_pieces(const Squares& squares, char piece) {
    std::vector<Cell> found;
    const std::string_view all = as_text(squares.values());
    for (auto at = find_byte(all, piece); at < all.size(); at = find_byte(all, piece, at + 1)) {
        found.push_back(squares.cell_at(static_cast<int>(at)));
    }
    return found;
}

inline std::vector<int> indexes_of(const Squares& squares, const std::vector<Cell>& cells) {
    std::vector<int> indexes(cells.size());
    std::ranges::transform(cells, indexes.begin(),
                           [&](Cell cell) { return squares.index_of(cell); });
    return indexes;
}

inline Board empty_board(int size) {
    Squares squares(size, size);
    for (const Cell cell : squares.cells()) {
        squares[cell] = (cell.row + cell.column) % 2 == 0 ? unused : empty;
    }
    return {squares};
}

}  // namespace jumpboard::checkers
