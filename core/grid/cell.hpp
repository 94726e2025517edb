// Places on a grid and steps between them. In code, rows and columns count from 0, with row 0 on
// top. In text for people they count from 1.
#pragma once

#include <array>
#include <compare>
#include <string>

#include "text/sentence.hpp"
#include "text/writer.hpp"

namespace jumpboard {

struct Direction {
    int down = 0;
    int right = 0;

    bool operator==(const Direction&) const = default;

    constexpr Direction operator-() const { return {-down, -right}; }
    constexpr Direction operator*(int steps) const { return {down * steps, right * steps}; }

    static void fields(auto& self, auto& field) {
        field("down", self.down);
        field("right", self.right);
    }
};

inline constexpr Direction north = {-1, 0};
inline constexpr Direction north_east = {-1, 1};
inline constexpr Direction east = {0, 1};
inline constexpr Direction south_east = {1, 1};
inline constexpr Direction south = {1, 0};
inline constexpr Direction south_west = {1, -1};
inline constexpr Direction west = {0, -1};
inline constexpr Direction north_west = {-1, -1};

/// Clockwise from east.
inline constexpr std::array compass = {east, south_east, south, south_west,
                                       west, north_west, north, north_east};

struct Cell {
    int row = 0;
    int column = 0;

    /// Cells compare in reading order.
    auto operator<=>(const Cell&) const = default;

    constexpr Cell operator+(Direction step) const {
        return {row + step.down, column + step.right};
    }

    constexpr Direction operator-(Cell start) const {
        return {row - start.row, column - start.column};
    }

    static void fields(auto& self, auto& field) {
        field("row", self.row);
        field("column", self.column);
    }
};

/// "8 3", as the judges write a square.
inline std::string name_of(Cell cell) {
    return concat(cell.row + 1, ' ', cell.column + 1);
}

inline Writer& operator<<(Writer& writer, Cell cell) {
    return writer << cell.row + 1 << ' ' << cell.column + 1;
}

}  // namespace jumpboard
