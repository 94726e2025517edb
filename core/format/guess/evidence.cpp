#include "format/guess/evidence.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <set>

#include "format/guess/alphabet.hpp"
#include "format/pattern.hpp"
#include "format/promises.hpp"
#include "text/sentence.hpp"

namespace jumpboard::format::guess {
namespace {

/// Past this, doubles cannot tell whole numbers apart.
constexpr double max_exact = 0x1p53;

/// The next round number: 10, 100, 1000, and from there on 2, 5 or 10 times a power of ten.
std::string round_limit(std::string_view number) {
    const Integer size = abs(Integer::parse(number.substr(0, number.find('.'))));
    const bool has_fraction = number.find_first_of("123456789", number.find('.')) < number.size();
    Integer unit = 10;
    for (int exponent = 1;; ++exponent, unit = unit * 10) {
        for (const int factor : {1, 2, 5}) {
            const Integer limit = unit * factor;
            if ((factor > 1 && exponent < 3) || limit < size + (has_fraction ? 1 : 0)) {
                continue;
            }
            return exponent < 4 ? limit.to_string()
                                : concat(factor == 1 ? "" : concat(factor, '*'), "10^", exponent);
        }
    }
}

/// The word that is furthest from 0. Of two that a double takes for equal, the digits decide.
std::string_view largest_of(const Column& column) {
    const auto size_of = [](const Cell& cell) {
        return std::pair(std::abs(cell.word->number), trim(cell.word->text, "-"));
    };
    return column.cells.empty() ? "1" : std::ranges::max(column.cells, {}, size_of).word->text;
}

/// Splits a column's cells into its lists, and gives whether each passes a test.
bool holds_in_each_list(const Column& column, const auto& test) {
    for (std::size_t begin = 0, end = 0; begin < column.cells.size(); begin = end) {
        while (end < column.cells.size() && column.cells[end].list == column.cells[begin].list) {
            ++end;
        }
        if (!test(begin, end)) {
            return false;
        }
    }
    return true;
}

double number_at(const Column& column, std::size_t index) {
    return column.cells[index].word->number;
}

bool holds_between_neighbours(const Column& column, const auto& test) {
    const auto breaks = [&](const Cell& cell, const Cell& next) {
        return cell.list == next.list && !test(cell.word->number, next.word->number);
    };
    return std::ranges::adjacent_find(column.cells, breaks) == column.cells.end();
}

bool has_distinct_pairs(const Column& left, const Column& right, bool is_unordered) {
    return holds_in_each_list(left, [&](std::size_t begin, std::size_t end) {
        std::set<std::pair<std::string_view, std::string_view>> seen;
        for (std::size_t index = begin; index < end; ++index) {
            const std::string_view one = left.cells[index].word->text;
            const std::string_view other = right.cells[index].word->text;
            seen.insert(is_unordered && other < one ? std::pair(other, one)
                                                    : std::pair(one, other));
        }
        return seen.size() == end - begin;
    });
}

/// The characters that each map has just once, such as its start and its goal.
std::string marks_of(const Column& column) {
    constexpr std::size_t max_characters_on_map = 5;
    std::set<char> characters;
    for (const Cell& cell : column.cells) {
        characters.insert(cell.word->text.begin(), cell.word->text.end());
    }
    if (characters.size() > max_characters_on_map || column.cells[0].list == none) {
        return "";
    }

    std::string marks;
    for (const char mark : characters) {
        const auto has_one = [&](std::size_t begin, std::size_t end) {
            std::string map;
            for (std::size_t index = begin; index < end; ++index) {
                map += column.cells[index].word->text;
            }
            return end - begin > 1 && std::ranges::count(map, mark) == 1;
        };
        if ((is_letter(mark) || mark == '@') && holds_in_each_list(column, has_one)) {
            marks += mark;
        }
    }
    return marks;
}

bool is_comparable(const Column& column) {
    return !column.is_text() && std::max(-column.least(), column.most()) < max_exact;
}

class ConstraintFinder {
public:
    explicit ConstraintFinder(const Table& table) : table_(table), shape_(table.shape) {}

    Strings all() && {
        for (const Row& row : table_.rows) {
            for (int word = 0; word < std::ssize(row.columns); ++word) {
                const Column& column = row.columns[word];
                if (column.is_text()) {
                    add_text(column);
                } else {
                    add_limits(column, {row.part, word});
                }
            }
            add_promises(row);
        }
        return std::move(lines_);
    }

private:
    struct Limits {
        std::string low;
        std::string names;
        std::string high;  ///< with its sign

        [[nodiscard]] std::string text() const { return concat(low, " <= ", names, ' ', high); }
    };

    void add(const auto&... parts) { lines_.push_back(concat(parts...)); }

    void add_text(const Column& column) {
        const std::string pattern = pattern_of(column);
        add(column.name, " is ", pattern);
        if (parse_pattern(pattern, {}).longest < unlimited) {
            return;
        }
        const auto length_of = [](const Cell& cell) { return cell.word->text.size(); };
        const std::size_t shortest = length_of(std::ranges::min(column.cells, {}, length_of));
        const std::size_t longest = length_of(std::ranges::max(column.cells, {}, length_of));
        if (column.length && !column.is_list) {
            add('|', column.name, "| = ", table_.at(column.length->source).name);
            if (const std::string marks = marks_of(column); !marks.empty()) {
                add("once \"", marks, "\" in ", column.name);
            }
        } else if (shortest == longest && (column.cells.size() >= 4 || longest == 1)) {
            add('|', column.name, "| = ", longest);
        } else {
            add(shortest == 0 ? 0 : 1, " <= |", column.name,
                "| <= ", round_limit(std::to_string(longest)));
        }
    }

    /// A list of n-1 items is not empty, unless a sample shows that it may be.
    [[nodiscard]] bool needs_two(Place size) const {
        const auto is_one_less = [&](const Count& count) {
            return count.source == size && count.plus < 0;
        };
        const auto has_list = [&](const Layout& each) {
            return each.length && is_one_less(*each.length);
        };
        return std::ranges::any_of(shape_.outline, is_one_less, &Part::count) ||
               std::ranges::any_of(shape_.layouts, has_list);
    }

    void add_limits(const Column& column, Place place) {
        const double least = column.least();
        const double most = column.most();
        std::string low = least == 0 || column.counts_from_zero ? "0" : "1";
        std::string high = round_limit(largest_of(column));
        if (least < 0) {
            low = '-' + high;
        } else if (least >= 2 && needs_two(place)) {
            low = "2";
        }

        const bool is_decimal = column.type == Word::Type::decimal;
        if (is_decimal) {
            const std::size_t decimals = decimals_of(column);
            add(column.name, " has ", count_of(decimals, "decimal"));
            low = least > 0 && least < 1 ? "0." + std::string(decimals - 1, '0') + '1' : low;
        }
        // Many values that keep to a few are a code, such as 0 and 1, or else probabilities.
        const double seen = std::ssize(column.cells);
        const bool is_code = !column.is_size && least >= 0 && most >= 1 && most < 10 &&
                             seen >= 4 * (most - std::min(least, 1.0) + 1);
        if (is_decimal && least >= 0 && most <= 1) {
            high = "1";
        } else if (is_code && !is_decimal && !is_index(column)) {
            high = concat(static_cast<int>(most));
        } else if (column.highest) {
            const std::string& ceiling = table_.at(*column.highest).name;
            add_range({low, column.name, (column.counts_from_zero ? "< " : "<= ") + ceiling});
            return;
        }
        add_range({low, column.name, "<= " + high});
    }

    /// Neighbours with the same limits share a line, as in "1 <= u, v <= n".
    void add_range(Limits limits) {
        if (limits.low == last_limits_.low && limits.high == last_limits_.high &&
            lines_.back() == last_limits_.text()) {
            limits.names = concat(last_limits_.names, ", ", limits.names);
            lines_.pop_back();
        }
        add(limits.text());
        last_limits_ = std::move(limits);
    }

    /// Whether it gets near its ceiling, and does not only happen to be small.
    [[nodiscard]] bool is_index(const Column& column) const {
        return column.highest && 2 * column.most() > table_.at(*column.highest).most();
    }

    static std::size_t decimals_of(const Column& column) {
        std::size_t most = 1;
        for (const Cell& cell : column.cells) {
            const std::string_view text = cell.word->text;
            most = std::max(most, text.size() - std::min(text.size() - 1, text.find('.')) - 1);
        }
        return most;
    }

    void add_promises(const Row& row) {
        if (row.pair == Row::Pair::edge) {
            add_graph(row);
            return;
        }
        for (std::size_t word = 0; word < row.columns.size(); ++word) {
            const Column& column = row.columns[word];
            if (!is_comparable(column) || column.is_size) {
                continue;
            }
            const bool is_item = table_.is_repeated(row) && row.pair == Row::Pair::unrelated;
            if (column.is_list || (is_item && word == 0 && row.key == nullptr)) {
                add_list(column);
            }
        }
        if (row.columns.size() > 1 && !row.columns[0].is_size && !row.columns[1].is_size &&
            !row.columns[1].is_list) {
            add_pair(row);
        }
    }

    void add_list(const Column& column) {
        int rises = 0;
        double repeats_by_chance = 0;
        for (const std::vector<double>& list : telling_lists(column)) {
            const auto [least, most] = std::ranges::minmax(list);
            const double size = std::ssize(list);
            rises += static_cast<int>(std::set(list.begin(), list.end()).size()) - 1;
            repeats_by_chance += size * (size - 1) / 2 / (most - least + 1);
        }

        const bool is_counted = column.is_list && column.length && column.highest &&
                                column.length->source == *column.highest;
        if (rises >= 4 && holds_between_neighbours(column, std::less_equal())) {
            add(holds_between_neighbours(column, std::less()) ? "increasing " : "sorted ",
                column.name);
        } else if (repeats_by_chance >= 1.5 && has_distinct_pairs(column, column, false)) {
            const bool is_whole = is_counted && column.length->is_plain() && column.least() == 1;
            add(is_whole ? "permutation " : "distinct ", column.name);
        } else if (is_counted && column.length->plus < 0 && points_back(column)) {
            add(column.name, column.counts_from_zero ? " < i" : " <= i");
        }
        if (is_counted && column.length->is_plain() && column.least() >= 1 && points_away(column)) {
            add(column.name, " != i");
        }
    }

    /// As a list does in which each node names another. One list in three does so by chance.
    static bool points_away(const Column& column) {
        const auto has_no_loop = [&](std::size_t begin, std::size_t end) {
            double place = 0;
            return std::none_of(column.cells.begin() + begin, column.cells.begin() + end,
                                [&](const Cell& cell) { return cell.word->number == ++place; });
        };
        return telling_lists(column).size() > 1 && holds_in_each_list(column, has_no_loop);
    }

    /// As a list of the parents of nodes 2 to n does.
    static bool points_back(const Column& column) {
        return holds_in_each_list(column, [&](std::size_t begin, std::size_t end) {
            double highest = column.counts_from_zero ? 0 : 1;
            return std::all_of(column.cells.begin() + begin, column.cells.begin() + end,
                               [&](const Cell& cell) { return cell.word->number <= highest++; });
        });
    }

    void add_pair(const Row& row) {
        const Column& left = row.columns[0];
        const Column& right = row.columns[1];
        const bool have_order =
            is_comparable(left) && is_comparable(right) && left.type == right.type;
        const std::size_t lines = left.cells.size();
        const bool has_evidence = have_order && lines >= (table_.is_repeated(row) ? 3 : 2);
        if ((has_evidence || row.pair == Row::Pair::range) &&
            holds_between(left, right, std::less_equal())) {
            const bool is_strict = lines >= 5 && holds_between(left, right, std::less());
            add(left.name, is_strict ? " < " : " <= ", right.name);
        } else if (has_evidence && holds_between(left, right, std::greater_equal())) {
            add(right.name, " <= ", left.name);
        } else if (lines >= 6 && table_.is_repeated(row) && row.key == nullptr &&
                   has_distinct_pairs(left, right, false)) {
            add("distinct ", left.name, ' ', right.name);
        }
    }

    void add_graph(const Row& row) {
        const Column& from = row.columns[0];
        const Column& to = row.columns[1];
        const Count& count = shape_.outline[row.part - 1].count;
        const std::string ends = concat(from.name, ' ', to.name);
        const bool is_joined = is_connected(row);
        if (is_joined && count.source == from.highest && count.plus == -1) {
            add("tree ", ends);
            return;
        }

        if (has_distinct_pairs(from, to, true)) {
            add("simple ", ends);
        } else {
            add(from.name, " != ", to.name);
        }
        if (is_joined) {
            add("connected ", ends);
        }
        if (from.cells.size() >= 6 && holds_between(from, to, std::less())) {
            add(from.name, " < ", to.name);
        }
    }

    [[nodiscard]] bool is_connected(const Row& row) const {
        const Column& from = row.columns[0];
        const Column& to = row.columns[1];
        const int first = from.counts_from_zero ? 0 : 1;
        const Count& count = shape_.outline[row.part - 1].count;
        // A graph with no edges has no cells to show that it is not connected.
        const bool may_be_empty =
            count.source.part != none && count.plus == 0 && table_.at(count.source).least() == 0;
        if (may_be_empty || std::min(from.least(), to.least()) < first) {
            return false;
        }
        return holds_in_each_list(from, [&](std::size_t begin, std::size_t end) {
            const double nodes = table_.value_at(*from.highest, from.cells[begin]);
            if (nodes > static_cast<double>(end - begin + 1)) {
                return false;
            }
            Components components(static_cast<int>(nodes));
            for (std::size_t index = begin; index < end; ++index) {
                components.join(static_cast<int>(number_at(from, index)) - first,
                                static_cast<int>(number_at(to, index)) - first);
            }
            return components.count() == 1;
        });
    }

    const Table& table_;
    const Shape& shape_;
    Strings lines_;
    Limits last_limits_;
};

}  // namespace

Strings constraints_of(const Table& table) {
    return ConstraintFinder(table).all();
}

}  // namespace jumpboard::format::guess
