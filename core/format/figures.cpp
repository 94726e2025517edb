#include "format/figures.hpp"

#include <algorithm>

#include "format/reading.hpp"

namespace jumpboard::format {
namespace {

constexpr std::size_t max_drawn_bytes = 4000;
constexpr std::size_t max_figures = 12;
constexpr int max_drawn_nodes = 40;

class FigureFinder {
public:
    FigureFinder(const Format& format, Record record)
        : format_(format), record_(std::move(record)) {}

    std::vector<Figure> all() && {
        add_stretch(0, static_cast<int>(record_.size()));
        figures_.resize(std::min(figures_.size(), max_figures));
        return std::move(figures_);
    }

private:
    /// The values and fixed words of one round, however deep they lie.
    using Row = std::vector<const Choice*>;

    [[nodiscard]] std::string name_of(const Choice& choice) const {
        return choice.field() == nullptr ? "" : format_.names[choice.field()->target.variable];
    }

    static bool is_shown(const Choice& choice) {
        return choice.field() != nullptr || choice.value.text() != nullptr;
    }

    void add_stretch(int begin, int end) {
        bool is_new_row = true;
        for (int index = begin; index < end; index = record_[index].end) {
            const Choice& choice = record_[index];
            if (choice.loop() != nullptr) {
                add_loop(index);
                is_new_row = true;
            } else if (is_shown(choice)) {
                if (std::exchange(is_new_row, false)) {
                    figures_.push_back({.rows = {{}}});
                }
                figures_.back().names.push_back(name_of(choice));
                figures_.back().rows[0].push_back(choice.value.to_string());
            }
        }
    }

    [[nodiscard]] Row row_of(int round) const {
        Row row;
        for (int index = round + 1; index < record_[round].end; ++index) {
            if (is_shown(record_[index])) {
                row.push_back(&record_[index]);
            }
        }
        return row;
    }

    /// A round that has both values and lists of its own, or several lists, is a case.
    [[nodiscard]] bool is_case(int round) const {
        const std::vector<int> parts = children_of(record_, round);
        const auto is_list = [this](int part) { return record_[part].loop() != nullptr; };
        return parts.size() > 1 && std::ranges::any_of(parts, is_list);
    }

    void add_loop(int loop) {
        const std::vector<int> rounds = children_of(record_, loop);
        if (!rounds.empty() && rounds.size() <= 3 && is_case(rounds[0])) {
            for (const int round : rounds) {
                add_stretch(round + 1, record_[round].end);
            }
            return;
        }

        std::vector<Row> rows;
        Figure figure{.kind = FigureKind::table};
        for (const int round : rounds) {
            std::vector<std::string>& cells = figure.rows.emplace_back();
            for (const Choice* choice : rows.emplace_back(row_of(round))) {
                cells.push_back(choice->value.to_string());
            }
        }
        if (rows.empty() || std::ranges::any_of(rows, &Row::empty)) {
            return;
        }
        for (const Choice* choice : rows[0]) {
            figure.names.push_back(name_of(*choice));
        }

        const auto is_one_field = [&](const Row& row) {
            return std::ranges::all_of(
                row, [&](const Choice* each) { return each->step == rows[0][0]->step; });
        };
        if (std::ranges::all_of(rows, is_one_field)) {
            make_list(figure, rows);
        } else {
            make_graph(figure, rows, loop);
        }
        figures_.push_back(std::move(figure));
    }

    static void make_list(Figure& figure, const std::vector<Row>& rows) {
        figure.names.resize(1);
        const auto is_single = [](const Row& row) { return row.size() == 1; };
        if (!std::ranges::all_of(rows, is_single)) {
            figure.kind = FigureKind::grid;
            return;
        }
        // Texts are a grid's rows if the format gives them their length.
        const bool is_grid = rows[0][0]->value.text() != nullptr && rows[0][0]->tied_to != nowhere;
        figure.kind = is_grid ? FigureKind::grid : FigureKind::array;
        figure.rows.assign(is_grid ? rows.size() : 1, {});
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const std::string text = rows[index][0]->value.to_string();
            if (is_grid) {
                for (const char character : text) {
                    figure.rows[index].emplace_back(1, character);
                }
            } else {
                figure.rows[0].push_back(text);
            }
        }
    }

    /// Two indexes are an edge if the format says so, or if there is no list for them to be a range
    /// of.
    void make_graph(Figure& figure, const std::vector<Row>& rows, int loop) const {
        const Choice& first = *rows[0][0];
        const auto is_edge = [&](const Row& row) {
            return row.size() == rows[0].size() && row.size() >= 2 && row[0]->step == first.step &&
                   row[0]->is_index() && row[1]->is_index() && row[1]->tied_to == first.tied_to;
        };
        if (!std::ranges::all_of(rows, is_edge)) {
            return;
        }
        const bool is_promised = std::ranges::any_of(
            record_[loop].loop()->promises,
            [](const Promise& each) { return each.kind >= Promise::Kind::simple; });
        const bool has_list = std::ranges::any_of(record_, [&](const Choice& each) {
            return each.tied_to == first.tied_to && !each.is_index() && &each != &record_[loop];
        });
        const double nodes = record_[first.tied_to].value.to_double();
        if ((is_promised || figure.names[0] == "u" || !has_list) && nodes <= max_drawn_nodes) {
            figure.first_node = first.counts_from_zero ? 0 : 1;
            figure.last_node = figure.first_node + static_cast<int>(nodes) - 1;
            const auto has_nodes = [&](const Row& row) {
                return std::min(row[0]->value.to_double(), row[1]->value.to_double()) >=
                       figure.first_node;
            };
            figure.kind = std::ranges::all_of(rows, has_nodes) ? FigureKind::graph : figure.kind;
        }
    }

    const Format& format_;
    Record record_;
    std::vector<Figure> figures_;
};

}  // namespace

std::vector<Figure> figures_of(const Format& format, std::string_view input) {
    if (input.size() > max_drawn_bytes) {
        return {};
    }
    return FigureFinder(format, read(format, input).record).all();
}

}  // namespace jumpboard::format
