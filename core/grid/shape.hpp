// Finding a grid in a text by its shape: rows may be spaced out, boxed, numbered or
// comma-separated, with rules and column labels around them. What a square may hold is the puzzle's
// business.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grid/grid.hpp"
#include "text/reader.hpp"
#include "text/source.hpp"

namespace jumpboard {

/// One line, taken apart. All of its parts are views into the line.
struct Row {
    std::string_view line;

    /// A character each; in a box or a list, also none or several.
    std::vector<std::string_view> squares;

    std::vector<std::string_view> numbers;  ///< at either end
    std::string_view beside;                ///< other text to the right
    bool apart = false;                     ///< whether anything stands between the squares
};

/// A row as a spreadsheet copies it: `width` cells with tabs between them, of which any may be
/// empty, after a row number or none. The line must not have been trimmed.
std::optional<Row> split_cells(std::string_view line, int width);

/// With a `width`, other text after that many squares goes into `beside`.
Row split_row(std::string_view line, int width = 0);

/// Notes how the row differs from the judge's form. Fails unless its numbers are `number`;
/// `numbering` then says how rows are counted.
void accept_row(Reader& reader, const Row& row, int number, std::string_view numbering);

/// Fails with "Found X, but expected Y." for one of a row's squares.
[[noreturn]] void fail_at_square(std::string_view square, std::string_view expected);

/// Whether a line only draws a border. A row of empty squares can look the same.
bool is_rule(std::string_view line);

/// Whether a line counts "1 2 3 ..." or "a b c ...", whichever `first` starts.
bool is_column_labels(std::string_view line, char first);

/// Skips, with a note, the borders and column labels that come next.
void skip_decoration(Reader& reader, bool (*is_decoration)(std::string_view line));

/// Changes the rows of `before` into `after`, which has the same size, square by square.
/// `symbol` gives the text for a square's new content.
std::vector<Patch> redraw(std::span<const std::string_view> rows, const Grid<char>& before,
                          const Grid<char>& after, const std::function<std::string(char)>& symbol);

}  // namespace jumpboard
