#include "format/guess/columns.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

namespace jumpboard::format::guess {
namespace {

double number_of(const Cell& cell) {
    return cell.word->number;
}

void add_cell(Column& column, const Cell& cell) {
    column.cells.push_back(cell);
    column.type = std::max(column.type, cell.word->type);
}

void add_line(Row& row, const Layout& layout, const Visit& visit, int index) {
    const Line& line = *visit.line;
    if (layout.kind == Layout::Kind::text) {
        row.columns.resize(1);
        add_cell(row.columns[0], {&line.whole, index, visit.run});
        return;
    }
    const int first = row.key == nullptr ? 0 : 1;
    const bool has_list = layout.kind == Layout::Kind::list;
    const int values = has_list ? layout.values : line.width() - first;
    row.columns.resize(values + (has_list ? 1 : 0));
    for (int word = 0; word < line.width() - first; ++word) {
        const int list = word < values ? visit.run : index;
        add_cell(row.columns[std::min(word, values)], {&line.words[first + word], index, list});
    }
}

std::vector<Row> rows_of(const Shape& shape, int part) {
    const Layout& layout = shape.layouts[part];
    std::map<std::string_view, Row> by_key;
    for (const int index : shape.walk.visits_by_part[part]) {
        const Visit& visit = shape.walk.visits[index];
        const Word* key = layout.kind == Layout::Kind::kinds ? visit.line->words.data() : nullptr;
        Row& row =
            by_key.try_emplace(key == nullptr ? "" : key->text, Row{part, key}).first->second;
        add_line(row, layout, visit, index);
    }

    std::vector<Row> rows;
    for (auto& [key, row] : by_key) {
        if (layout.length || layout.kind == Layout::Kind::list) {
            Column& last = row.columns.back();
            last.length = layout.length;
            last.is_list = layout.kind == Layout::Kind::list;
            last.type = last.is_list ? last.type : Word::Type::text;
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

/// The values that the row's numbers may be indexes into, the likeliest first.
std::vector<Place> ceilings_for(const Table& table, const Row& row) {
    const Shape& shape = table.shape;
    std::vector<Place> places;
    for (const int visit : shape.walk.scope_of(shape.walk.visits_by_part[row.part][0])) {
        const int part = shape.walk.visits[visit].part;
        for (int word = 0; word < shape.layouts[part].values; ++word) {
            const Column& column = table.at({part, word});
            const bool heads_others = word == 0 && part != row.part;
            if (column.type == Word::Type::integer && (column.is_size || heads_others)) {
                places.push_back({part, word});
            }
        }
    }
    // The number of cases or of queries says nothing about what is in one. A first size may.
    for (const int repeat : repeats_around(shape.outline, row.part)) {
        const Place source = shape.outline[repeat].count.source;
        const bool counts_row = repeat == row.part - 1 && table.is_repeated(row);
        if (!counts_row || places.empty() || places[0] != source) {
            std::erase(places, source);
        }
    }
    return places;
}

/// A list may keep below its own length by chance: if it is short, or never gets near that length.
bool has_evidence(const Table& table, const Row& row, const Column& column, Place ceiling) {
    const bool is_own = column.is_list
                            ? column.length && column.length->source == ceiling
                            : table.is_repeated(row) && row.columns.size() == 1 &&
                                  table.shape.outline[row.part - 1].count.source == ceiling;
    std::size_t items = 0;
    for (const std::vector<double>& list : telling_lists(column)) {
        items += list.size();
    }
    return !is_own || (items >= 4 && 2 * column.most() >= table.at(ceiling).most());
}

void find_indexes(Table& table, Row& row) {
    const std::vector<Place> ceilings = ceilings_for(table, row);
    for (int word = 0; word < std::ssize(row.columns); ++word) {
        Column& column = row.columns[word];
        if (column.type != Word::Type::integer || column.is_size || column.least() < 0) {
            continue;
        }
        const auto found = std::ranges::find_if(ceilings, [&](Place ceiling) {
            const auto is_within = [&](const Cell& cell) {
                return number_of(cell) <= table.value_at(ceiling, cell);
            };
            return ceiling < Place{row.part, word} &&
                   std::ranges::all_of(column.cells, is_within) &&
                   has_evidence(table, row, column, ceiling);
        });
        if (found != ceilings.end()) {
            column.highest = *found;
        }
    }
}

/// One 0 shows that all the indexes of a row start there, if none reaches the ceiling.
void find_zero_based(const Table& table, Row& row) {
    for (Column& column : row.columns) {
        bool has_zero = false;
        bool has_ceiling = false;
        for (const Column& other : row.columns) {
            if (column.highest && other.highest == column.highest) {
                has_zero = has_zero || other.least() == 0;
                has_ceiling =
                    has_ceiling || std::ranges::any_of(other.cells, [&](const Cell& cell) {
                        return number_of(cell) == table.value_at(*other.highest, cell);
                    });
            }
        }
        column.counts_from_zero = has_zero && !has_ceiling;
    }
}

/// Two indexes are a range if they are in order, and there is a list or a text for them to be in.
Row::Pair pair_of(const Table& table, const Row& row, Place nodes) {
    if (row.columns.size() < 2 || !table.is_repeated(row) || row.columns[1].is_list ||
        row.columns[1].highest != nodes) {
        return Row::Pair::unrelated;
    }
    const Count& count = table.shape.outline[row.part - 1].count;
    const bool has_tree_count = count.source == nodes && count.plus == -1;
    const bool has_list = table.shape.sizes.contains(nodes) && !has_tree_count;
    const bool has_loop = !holds_between(row.columns[0], row.columns[1], std::not_equal_to());
    const bool is_edge = !has_loop && row.key == nullptr;
    if (holds_between(row.columns[0], row.columns[1], std::less_equal()) &&
        (has_list || !is_edge)) {
        return Row::Pair::range;
    }
    return is_edge ? Row::Pair::edge : Row::Pair::unrelated;
}

}  // namespace

double Column::least() const {
    return cells.empty() ? 1 : number_of(std::ranges::min(cells, {}, number_of));
}

double Column::most() const {
    return cells.empty() ? 1 : number_of(std::ranges::max(cells, {}, number_of));
}

Column& Table::at(Place place) {
    return std::ranges::find(rows, place.part, &Row::part)->columns[place.word];
}

const Column& Table::at(Place place) const {
    return std::ranges::find(rows, place.part, &Row::part)->columns[place.word];
}

Table table_of(const Shape& shape) {
    Table table{shape};
    for (int part = 0; part < std::ssize(shape.outline); ++part) {
        std::ranges::move(rows_of(shape, part), std::back_inserter(table.rows));
    }
    for (const Place size : shape.sizes) {
        table.at(size).is_size = true;
    }
    for (Row& row : table.rows) {
        find_indexes(table, row);
        find_zero_based(table, row);
        const std::optional<Place> nodes =
            row.columns.empty() ? std::nullopt : row.columns[0].highest;
        if (nodes) {
            row.pair = pair_of(table, row, *nodes);
            table.at(*nodes).is_size |= row.pair != Row::Pair::unrelated;
        }
    }
    return table;
}

std::vector<std::vector<double>> telling_lists(const Column& column) {
    std::vector<std::vector<double>> lists;
    int last_list = none;
    for (const Cell& cell : column.cells) {
        if (std::exchange(last_list, cell.list) != cell.list || lists.empty()) {
            lists.emplace_back();
        }
        lists.back().push_back(number_of(cell));
    }
    std::erase_if(lists, [](const std::vector<double>& list) {
        const auto is_no_step = [](double item, double next) { return next != item + 1; };
        return std::ranges::adjacent_find(list, is_no_step) == list.end();
    });
    return lists;
}

}  // namespace jumpboard::format::guess
