// What to draw for an input: its lists, grids and graphs, as its format shows them.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "format/tree.hpp"

namespace jumpboard::format {

enum class FigureKind : std::uint8_t {
    values,  ///< one row, with a name for each cell
    array,   ///< one row, with one name
    grid,    ///< rows of characters or numbers, with one name
    table,   ///< rows that may differ in length, with a name for each column of the first
    graph,   ///< a row for each edge: its two ends, and then its labels
};

constexpr auto names_of(FigureKind /*unused*/) {
    return std::array{"values", "array", "grid", "table", "graph"};
}

struct Figure {
    FigureKind kind = FigureKind::values;
    std::vector<std::string> names;  ///< one is empty where checktestdata gives none
    std::vector<std::vector<std::string>> rows;
    int first_node = 0;
    int last_node = 0;

    static void fields(auto& self, auto& field) {
        field("kind", self.kind);
        field("names", self.names);
        field("rows", self.rows);
        field("firstNode", self.first_node);
        field("lastNode", self.last_node);
    }
};

/// None for an input that is illegal, or too large to take in.
std::vector<Figure> figures_of(const Format& format, std::string_view input);

}  // namespace jumpboard::format
