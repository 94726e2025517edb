#include "grid/shape.hpp"

#include <algorithm>
#include <utility>

#include "text/diagnostic.hpp"
#include "text/sentence.hpp"
#include "text/unicode.hpp"

namespace jumpboard {
namespace {

constexpr Assumption rules = on_lines("A border or a rule", "skipped");
constexpr Assumption column_labels = on_lines("Column labels", "skipped");
constexpr Assumption row_numbers = on_lines("Row numbers", "skipped");
constexpr Assumption spaced_out = on_lines("Spaces or marks between the squares", "ignored");
constexpr Assumption framed = on_lines("Marks around the row", "ignored");
constexpr Assumption side_text = on_lines("Text beside the board", "ignored");

/// What a program's list or a spreadsheet puts around a square.
constexpr std::string_view wrapping = " \t\"'[]{}";

bool is_box_drawing(char32_t code) {
    return code >= 0x2500 && code <= 0x257F;
}

bool is_divider(char32_t code) {
    return std::u32string_view(U"|│┃║,;").find(code) != std::u32string_view::npos;
}

/// The pieces of a line between its dividers. It stops once there are more than the widest grid
/// has.
std::vector<std::string_view> fields_of(std::string_view line) {
    std::vector<std::string_view> fields;
    std::size_t start = 0;
    for (std::size_t offset = 0; offset < line.size() && fields.size() <= 2 * max_squares_a_side;) {
        const Character next = first_character(line.substr(offset));
        if (is_divider(next.code)) {
            fields.push_back(line.substr(start, offset - start));
            start = offset + next.size;
        }
        offset += next.size;
    }
    fields.push_back(line.substr(start));
    return fields;
}

/// "8", "12." or "3:". A lone 0 may be a square.
bool is_row_number(std::string_view word) {
    return is_number(trim(word, ".:)")) && is_digit(word.front()) && word.front() != '0';
}

/// Each field is one square. A blank field becomes an empty view at its middle, where an edit can
/// put a piece.
void split_fields(std::span<const std::string_view> fields, Row& row, int width) {
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const std::string_view field = fields[index];
        const std::string_view square = trim(field, wrapping);
        if (is_row_number(square) && (row.squares.empty() || index + 1 == fields.size())) {
            row.numbers.push_back(square);
        } else {
            row.squares.push_back(square.empty() ? field.substr(field.size() / 2, 0) : square);
        }
    }

    // Drop the empty fields outside a box's frame, and those with which a spreadsheet pads a short
    // row.
    const bool boxed = !contains(row.line, ",") && !contains(row.line, ";");
    if (boxed && fields.front().empty()) {
        row.squares.erase(row.squares.begin());
    }
    while (std::ssize(row.squares) > width && row.squares.back().empty()) {
        row.squares.pop_back();
    }
    if (boxed && width > 0 && std::ssize(row.squares) == width + 1 &&
        row.squares.back().size() > 3) {
        row.beside = row.squares.back();
        row.squares.pop_back();
    }
    row.apart = true;
}

/// Whether the rest of the line is text beside the board: it follows a wide gap, or is a word
/// rather than one more square.
bool stands_off(std::string_view rest, const Row& row) {
    const std::size_t gap = rest.find_first_not_of(" \t");
    const std::size_t pitch =
        from_to(row.squares.front(), row.squares.back()).size() / row.squares.size();
    const std::string_view word = take_word(rest);
    return gap > 0 && !is_divider(first_character(word).code) &&
           (gap > pitch + 1 || count_characters(trim(word, wrapping)) > 1 ||
            (gap > 1 && !row.apart));
}

/// Each character that can be seen is one square.
void split_characters(std::string_view rest, Row& row, int width) {
    const std::size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
    if (digits > 0 && digits < rest.size() && rest.front() != '0') {
        row.numbers.push_back(rest.substr(0, digits));
        // A dot after the number may be an empty square, so it is dropped only in a grid of
        // letters.
        const bool dotted = rest.substr(digits).starts_with(". ") && width == 0;
        rest.remove_prefix(digits + (dotted || is_one_of(rest[digits], ":)") ? 1 : 0));
    }

    while (!rest.empty() && row.squares.size() <= max_squares_a_side) {
        const bool may_end = !row.squares.empty() && std::ssize(row.squares) >= width;
        const bool stands_alone = width > 0 || is_space(rest.front());
        if (may_end && stands_alone && rest.size() < 8 && is_row_number(trim(rest))) {
            row.numbers.push_back(trim(rest));
            return;
        }
        if (may_end && std::ssize(row.squares) == width && stands_off(rest, row)) {
            row.beside = trim(rest);
            return;
        }

        const Character next = first_character(rest);
        if (!is_divider(next.code) && !is_one_of(rest.front(), wrapping)) {
            row.apart |= !row.squares.empty() && end_of(row.squares.back()).data() != rest.data();
            row.squares.push_back(rest.substr(0, next.size));
        }
        rest.remove_prefix(next.size);
    }
}

}  // namespace

std::optional<Row> split_cells(std::string_view line, int width) {
    if (width < 2 || count_byte(line, '\t') < width - 1) {
        return std::nullopt;
    }

    Row row{.line = line, .apart = true};
    for (bool more = true; more;) {
        const std::string_view field = line.substr(0, line.find('\t'));
        more = field.size() < line.size();
        line.remove_prefix(field.size() + (more ? 1 : 0));

        const std::string_view cell = trim(field, wrapping);
        const bool is_full = std::ssize(row.squares) == width;
        if (row.squares.empty() && is_row_number(cell)) {
            row.numbers.push_back(cell);
        } else if (count_characters(cell) > (is_full ? 0 : 1)) {
            return std::nullopt;
        } else if (!is_full) {
            row.squares.push_back(cell.empty() ? field.substr(field.size() / 2, 0) : cell);
        }
    }
    return std::ssize(row.squares) == width ? std::optional(row) : std::nullopt;
}

Row split_row(std::string_view line, int width) {
    if (std::optional<Row> cells = split_cells(line, width)) {
        return std::move(*cells);
    }

    Row row{.line = trim(line)};
    const std::vector<std::string_view> fields = fields_of(row.line);
    // A frame has a divider at each end, and text beside the board may have a few.
    const auto is_short = [](std::string_view field) { return trim(field, wrapping).size() <= 4; };
    if (fields.size() > 3 && is_short(fields[0]) && is_short(fields[1]) && is_short(fields[2])) {
        split_fields(fields, row, width);
    } else {
        split_characters(row.line, row, width);
    }
    return row;
}

void accept_row(Reader& reader, const Row& row, int number, std::string_view numbering) {
    for (const std::string_view given : row.numbers) {
        if (trim(given, ".:)") != concat(number)) {
            fail_at(given, concat("Found the row number ", quoted(given), ", but expected ", number,
                                  ": ", numbering, '.'));
        }
    }
    const std::string_view squares = from_to(row.squares.front(), row.squares.back());
    if (!row.numbers.empty()) {
        reader.note(row_numbers, row.numbers.front());
    }
    if (row.apart) {
        reader.note(spaced_out, squares);
    }
    if (!row.beside.empty()) {
        reader.note(side_text, row.beside);
    } else if (!row.apart && row.numbers.empty() && squares.size() < row.line.size()) {
        reader.note(framed, row.line);
    }
}

void fail_at_square(std::string_view square, std::string_view expected) {
    if (count_characters(square) == 1) {
        fail_at_character(square, 0, expected);
    }
    fail_at(square, concat("Found ", square.empty() ? "a gap" : quoted(square), ", but expected ",
                           expected, '.'));
}

bool is_rule(std::string_view line) {
    for (std::string_view rest = line; !rest.empty();) {
        const Character next = first_character(rest);
        if (!is_box_drawing(next.code) && !is_one_of(rest.front(), " \t+-=_|*#~:,;[]{}")) {
            return false;
        }
        rest.remove_prefix(next.size);
    }
    return !is_blank(line);
}

bool is_column_labels(std::string_view line, char first) {
    int count = 0;
    for (std::string_view rest = trim(line, " \t|,;"); !rest.empty(); ++count) {
        const std::string label =
            first == '1' ? concat(count + 1) : concat(static_cast<char>(first + count));
        if (!equal_ignoring_case(rest.substr(0, label.size()), label)) {
            return false;
        }
        rest.remove_prefix(label.size());
        // As beside a row, other text may follow after a wide gap.
        if (count > 0 && rest.size() > 1 && is_blank(rest.substr(0, 2)) &&
            !is_digit(trim(rest).front()) && first == '1') {
            return true;
        }
        rest = trim(rest, " \t|,;");
    }
    return count > 2 || (count == 2 && line.size() > 2);
}

void skip_decoration(Reader& reader, bool (*is_decoration)(std::string_view line)) {
    while (is_decoration(reader.peek())) {
        const std::string_view line = reader.line();
        reader.note(is_rule(line) ? rules : column_labels, line);
    }
}

std::vector<Patch> redraw(std::span<const std::string_view> rows, const Grid<char>& before,
                          const Grid<char>& after, const std::function<std::string(char)>& symbol) {
    std::vector<Patch> patches;
    for (int row = 0; row < before.rows(); ++row) {
        if (as_text(before.row(row)) == as_text(after.row(row))) {
            continue;
        }
        const Row parts = split_row(rows[row], before.columns());
        for (int column = 0; column < std::min<int>(before.columns(), std::ssize(parts.squares));
             ++column) {
            if (const Cell cell = {row, column}; before[cell] != after[cell]) {
                const std::string_view square = parts.squares[column];
                // In a blank box, the piece takes the place of one space.
                const bool on_space = square.empty() &&
                                      square.data() != end_of(parts.line).data() &&
                                      *square.data() == ' ';
                patches.push_back(
                    {{square.data(), on_space ? 1 : square.size()}, symbol(after[cell])});
            }
        }
    }
    return patches;
}

}  // namespace jumpboard
