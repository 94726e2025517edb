// A direction is a function from a square to the next. New ones are made by composing old ones.
#pragma once

#include "grid/cell.hpp"

namespace jumpboard::check_the_check {

using Next = Cell (*)(Cell square);

constexpr Cell up(Cell square) {
    return {square.row - 1, square.column};
}

constexpr Cell down(Cell square) {
    return {square.row + 1, square.column};
}

constexpr Cell left(Cell square) {
    return {square.row, square.column - 1};
}

constexpr Cell right(Cell square) {
    return {square.row, square.column + 1};
}

template <Next First, Next Second>
constexpr Cell compose(Cell square) {
    return Second(First(square));
}

inline constexpr Next up_left = compose<up, left>;
inline constexpr Next up_right = compose<up, right>;
inline constexpr Next down_left = compose<down, left>;
inline constexpr Next down_right = compose<down, right>;

inline constexpr Cell nowhere = {-100, -100};

/// Leaves the board at once: the direction of a piece that makes a single step.
constexpr Cell never(Cell /*square*/) {
    return nowhere;
}

}  // namespace jumpboard::check_the_check
