#include "format/guess/naming.hpp"

#include <algorithm>
#include <set>

#include "text/ascii.hpp"

namespace jumpboard::format::guess {
namespace {

class Namer {
public:
    explicit Namer(Table& table) : table_(table), outline_(table.shape.outline) {}

    /// The names that say the most are given out first.
    void name_all() {
        for (Row& row : table_.rows) {
            if (row.pair != Row::Pair::unrelated) {
                const bool is_edge = row.pair == Row::Pair::edge;
                give(row.columns[0], is_edge ? "u" : "l");
                give(row.columns[1], is_edge ? "v" : "r");
            }
        }
        for (int part = 0; part < std::ssize(outline_); ++part) {
            name_count(part);
        }
        for (const bool wants_sizes : {true, false}) {
            for (Row& row : table_.rows) {
                for (Column& column : row.columns) {
                    if (column.is_size == wants_sizes) {
                        give(column, names_for(row, column));
                    }
                }
            }
        }
    }

private:
    /// The first of the names that is free, or else the very first with a number.
    void give(Column& column, std::string_view names) {
        const std::vector<std::string_view> choices = split_at_spaces(names);
        for (std::size_t index = 0; column.name.empty(); ++index) {
            const std::string name =
                index < choices.size()
                    ? std::string(choices[index])
                    : std::string(choices[0]) + std::to_string(index - choices.size() + 2);
            column.name = taken_.insert(name).second ? name : "";
        }
    }

    void name_count(int part) {
        const Place source = outline_[part].count.source;
        if (source.part == none) {
            return;
        }
        const Row& row = *std::ranges::find(table_.rows, part + 1, &Row::part);
        if (!table_.is_repeated(row) && source.part == 0 && table_.rows[0].columns.size() == 1) {
            give(table_.at(source), "t");
        } else if (row.key != nullptr || (row.pair == Row::Pair::range && source != Place{0, 0})) {
            give(table_.at(source), "q");
        }
    }

    [[nodiscard]] std::string_view names_for(const Row& row, const Column& column) const {
        if (column.is_size) {
            return table_.is_repeated(row) ? "k m" : "n m k q";
        }
        if (column.is_text()) {
            return names_for_text(row, column);
        }
        if (column.is_list || (table_.is_repeated(row) && row.columns.size() == 1 && !row.key)) {
            return column.is_list ? "a b c d" : "x y z";
        }
        if (row.pair != Row::Pair::unrelated) {
            return row.pair == Row::Pair::edge ? "w c d" : "x y z";
        }
        if (table_.rows.size() == 1 && row.columns.size() == 1) {
            return "n";
        }
        if (column.highest && !table_.is_repeated(row)) {
            return "k p x y z";
        }
        const bool is_whole_input = table_.rows.size() == 1;
        return row.columns.size() > 3 || is_whole_input ? "a b c d e f g h" : "x y z a b c d e f";
    }

    [[nodiscard]] std::string_view names_for_text(const Row& row, const Column& column) const {
        if (table_.shape.layouts[row.part].kind == Layout::Kind::text) {
            return "line";
        }
        if (column.is_list) {
            return "word";
        }
        if (column.length && table_.is_repeated(row)) {
            return "row";
        }
        const auto is_character = [](const Cell& cell) { return cell.word->text.size() == 1; };
        return std::ranges::all_of(column.cells, is_character) ? "c d" : "s t w";
    }

    Table& table_;
    const Outline& outline_;
    std::set<std::string> taken_;
};

}  // namespace

void name_columns(Table& table) {
    Namer(table).name_all();
}

}  // namespace jumpboard::format::guess
