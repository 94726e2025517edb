// The board, and what a jump is.
#pragma once

#include <array>
#include <string>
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
std::string jump_fault(const Squares& squares, Cell from, Cell to);

int count_pieces(const Squares& squares, char piece);

/// In reading order.
std::vector<Cell> find_pieces(const Squares& squares, char piece);

Board empty_board(int size);

}  // namespace jumpboard::checkers
