// Where a worksheet has its grid, its words and its numbers, going by the shapes of its lines.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace jumpboard::waldorf {

enum class LineKind : std::uint8_t {
    gap,      ///< blank, or a rule
    label,    ///< "** Animals **", "Words:", column numbers
    numbers,  ///< "5 7", "Size: 5x7"
    apart,    ///< single letters with something between them, which only a grid has
    text,     ///< a solid row, words, or a title
};

struct Line {
    std::string_view text;
    LineKind kind = LineKind::text;
    int width = 0;  ///< in letters, if it could be a row
};

using Lines = std::span<const Line>;

/// The line width that covers the most letters of a block, and how many lines have it.
struct Shape {
    int width = 0;
    int rows = 0;

    [[nodiscard]] std::int64_t area() const { return std::int64_t{width} * rows; }
};

struct Number {
    std::string_view place;
    std::size_t value;
};

bool is_list_label(std::string_view line);

std::vector<Line> classify_all(std::string_view text);

/// Neighbouring lines of one kind. Rows of separate letters may have gaps between them.
std::vector<Lines> blocks_of(Lines lines);

Shape shape_of(Lines block);

/// The block that holds the grid; empty if none could.
Lines find_grid_block(Lines lines);

std::vector<Number> numbers_in(Lines lines);

std::vector<std::string_view> words_in(Lines lines);

/// The words below a grid, or else those above it.
std::vector<std::string_view> list_around(Lines grid, Lines all);

/// How many of the words are in some solid rows, which may have typos.
int found_in(Lines rows, std::span<const std::string_view> words);

/// The grid's rows within a block. If the words follow with no blank line, a number above must say
/// how many lines are rows, or a label must start the list.
Lines rows_within(Lines block, Lines all);

}  // namespace jumpboard::waldorf
