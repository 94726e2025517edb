// A rectangle of values, stored row after row.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "grid/cell.hpp"
#include "text/ascii.hpp"
#include "text/writer.hpp"

namespace jumpboard {

/// Every cell of a rectangle in reading order, for a range-based `for`.
class CellRange {
public:
    struct Iterator {
        Cell cell;
        int columns = 0;

        Cell operator*() const { return cell; }
        bool operator==(const Iterator&) const = default;

        void operator++() {
            if (++cell.column == columns) {
                cell = {cell.row + 1, 0};
            }
        }
    };

    CellRange(int rows, int columns) : rows_(columns == 0 ? 0 : rows), columns_(columns) {}

    [[nodiscard]] Iterator begin() const { return {{0, 0}, columns_}; }
    [[nodiscard]] Iterator end() const { return {{rows_, 0}, columns_}; }

private:
    int rows_;
    int columns_;
};

/// A grid's size, without its values.
class Bounds {
public:
    Bounds() = default;
    constexpr Bounds(int rows, int columns) : rows_(rows), columns_(columns) {}

    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] CellRange cells() const { return {rows_, columns_}; }

    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns_;
    }

    bool operator==(const Bounds&) const = default;

protected:
    int rows_ = 0;
    int columns_ = 0;
};

template <class T>
class Grid : public Bounds {
public:
    Grid() = default;

    Grid(int rows, int columns, T fill = {})
        : Bounds(rows, columns), values_(static_cast<std::size_t>(rows) * columns, fill) {}

    /// Removes all rows. A reader then adds the rows that it finds, so a huge size in a bad input
    /// allocates nothing.
    void reset(int columns) {
        rows_ = 0;
        columns_ = columns;
        values_.clear();
    }

    void reserve(std::size_t values) { values_.reserve(values); }

    /// `values` holds `columns()` of them.
    void add_row(std::span<const T> values) {
        values_.insert(values_.end(), values.begin(), values.end());
        ++rows_;
    }

    /// A cell's number in reading order: a compact name for long lists of cells.
    [[nodiscard]] int index_of(Cell cell) const { return (cell.row * columns_) + cell.column; }
    [[nodiscard]] Cell cell_at(int index) const { return {index / columns_, index % columns_}; }

    T& operator[](Cell cell) { return values_[index_of(cell)]; }
    const T& operator[](Cell cell) const { return values_[index_of(cell)]; }

    [[nodiscard]] std::span<T> values() { return values_; }
    [[nodiscard]] std::span<const T> values() const { return values_; }

    [[nodiscard]] std::span<const T> row(int row) const {
        return values().subspan(index_of({row, 0}), columns_);
    }

    /// A copy of the rectangle that starts at `corner`.
    [[nodiscard]] Grid cropped(Cell corner, int rows, int columns) const {
        Grid part;
        part.reset(columns);
        for (int offset = 0; offset < rows; ++offset) {
            part.add_row(row(corner.row + offset).subspan(corner.column, columns));
        }
        return part;
    }

    bool operator==(const Grid&) const = default;

private:
    std::vector<T> values_;
};

inline std::string_view as_text(std::span<const char> characters) {
    return {characters.data(), characters.size()};
}

/// A grid from its rows, with a space between them: "ab cd".
inline Grid<char> grid_from_words(std::string_view rows) {
    Grid<char> grid;
    grid.reset(static_cast<int>(std::min(rows.find(' '), rows.size())));
    while (!rows.empty()) {
        grid.add_row(take_word(rows));
    }
    return grid;
}

/// One line a row.
inline Writer& operator<<(Writer& writer, const Grid<char>& grid) {
    for (int row = 0; row < grid.rows(); ++row) {
        writer << as_text(grid.row(row)) << '\n';
    }
    return writer;
}

}  // namespace jumpboard
