// Prints millions of cells quickly.
#pragma once

#include <span>

#include "grid/grid.hpp"
#include "text/writer.hpp"

namespace jumpboard {

/// One "row column" line for each cell, given by its number in reading order.
void print_cells(const Bounds& grid, std::span<const int> cells, Writer& output);

}  // namespace jumpboard
