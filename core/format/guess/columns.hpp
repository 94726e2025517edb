// The names that a guessed format will have, each with all the words that it stands for.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "format/guess/layout.hpp"

namespace jumpboard::format::guess {

struct Cell {
    const Word* word = nullptr;
    int visit = none;
    int list = none;  ///< the same for the items of one list, which are side by side
};

struct Column {
    std::string name;
    std::vector<Cell> cells;
    Word::Type type = Word::Type::integer;
    bool is_list = false;         ///< on one line
    bool is_size = false;         ///< a count, a length or the highest index comes from it
    std::optional<Count> length;  ///< of that list, or else of a text

    std::optional<Place> highest;  ///< the value that none of its numbers is above
    bool counts_from_zero = false;

    [[nodiscard]] bool is_text() const { return type >= Word::Type::digits; }
    [[nodiscard]] double least() const;
    [[nodiscard]] double most() const;
};

/// One line of the format's shape, or one kind of line.
struct Row {
    /// What its first two columns are.
    enum class Pair : std::uint8_t { unrelated, range, edge };

    int part = none;
    const Word* key = nullptr;  ///< the fixed word of a kind of line
    std::vector<Column> columns;
    Pair pair = Pair::unrelated;
};

struct Table {
    const Shape& shape;
    std::vector<Row> rows;  ///< in the order of their parts

    Column& at(Place place);
    [[nodiscard]] const Column& at(Place place) const;

    /// Whether the row is the only line of its repeat.
    [[nodiscard]] bool is_repeated(const Row& row) const { return is_row(shape.outline, row.part); }

    /// The value of a place, as it is at hand at a cell.
    [[nodiscard]] double value_at(Place place, const Cell& cell) const {
        return shape.walk.word_at(cell.visit, place)->number;
    }
};

/// The columns have no names yet.
Table table_of(const Shape& shape);

/// Whether the numbers of two columns of a row pass a test on every line.
bool holds_between(const Column& left, const Column& right, const auto& test) {
    for (std::size_t index = 0; index < left.cells.size(); ++index) {
        if (!test(left.cells[index].word->number, right.cells[index].word->number)) {
            return false;
        }
    }
    return true;
}

/// The column's lists, without those like 1 2 3, which samples have only for being easy to type.
std::vector<std::vector<double>> telling_lists(const Column& column);

}  // namespace jumpboard::format::guess
