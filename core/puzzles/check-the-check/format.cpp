#include "puzzles/check-the-check/format.hpp"

#include <algorithm>
#include <cstring>
#include <string>

#include "puzzles/check-the-check/fen.hpp"
#include "text/unicode.hpp"

namespace jumpboard::check_the_check {
namespace {

constexpr Assumption fen_lines = on_lines("FEN", "read as one board a line");
constexpr Assumption file_labels = on_lines("File letters", "skipped");
constexpr Assumption rank_labels = on_lines("Rank numbers", "skipped");
constexpr Assumption spaced_out = on_lines("Spaces between the squares", "ignored");
constexpr Assumption figurines = {"Chess symbols", "read as their letters"};
constexpr Assumption no_closing = {"No closing board of dots", "read to the end"};
constexpr Assumption text_after = {"Text after the closing board of dots", "ignored"};

constexpr bool is_square(char character) {
    return character == empty || is_one_of(character, piece_letters);
}

/// The letter that a character stands for, or 0.
char square_of(char32_t code) {
    constexpr char32_t white_king_symbol = 0x2654;
    if (code >= white_king_symbol && code < white_king_symbol + piece_letters.size()) {
        return piece_letters[code - white_king_symbol];
    }
    if (code == U'·') {
        return empty;
    }
    return code < 0x80 && is_square(static_cast<char>(code)) ? static_cast<char>(code) : '\0';
}

bool is_file_labels(std::string_view line) {
    char next = 'a';
    for (const char character : line) {
        if (!is_space(character) && to_lower(character) != next++) {
            return false;
        }
    }
    return next == 'i';
}

void skip_file_labels(Reader& reader) {
    while (is_file_labels(reader.peek())) {
        reader.note(file_labels, reader.line());
    }
}

/// A rank number may stand at either end of a row.
std::string_view without_rank_labels(Reader& reader, std::string_view line, int row) {
    const auto strip = [&](std::string_view label, std::string_view rest) {
        if (label.front() - '0' != board_size - row) {
            fail_at(label, phrase("Found the rank number ", label, ", but expected ",
                                  board_size - row, ": ranks count down from 8 at the top."));
        }
        line = trim(rest);
    };

    const std::string_view whole = line;
    if (is_digit(line.front())) {
        strip(line.substr(0, 1), line.substr(1));
    }
    if (!line.empty() && is_digit(line.back())) {
        strip(line.substr(line.size() - 1), line.substr(0, line.size() - 1));
    }
    if (line.size() != whole.size()) {
        reader.note(rank_labels, whole.substr(is_digit(whole.front()) ? 0 : whole.size() - 1, 1));
    }
    return line;
}

void read_row(Reader& reader, std::string_view line, Squares& squares) {
    if (line.size() == board_size && std::ranges::all_of(line, is_square)) {
        squares.add_row(line);
        return;
    }

    const std::string_view cells = without_rank_labels(reader, line, squares.rows());
    std::string row;
    for (std::size_t offset = 0; offset < cells.size();) {
        const Character next = first_character(cells.substr(offset));
        if (const char square = square_of(next.code); square != '\0') {
            row += square;
        } else if (!is_space(cells[offset])) {
            fail_at_character(cells, offset, "a dot or a piece: pnbrqk or PNBRQK");
        }
        if (next.size > 1) {
            reader.note(figurines, cells.substr(offset, next.size));
        }
        offset += next.size;
    }

    if (row.size() != board_size) {
        fail_at(line, phrase("Row ", squares.rows() + 1, " has ", counted(row.size(), "square"),
                             ", but a row has 8."));
    }
    if (std::ranges::any_of(cells, is_space)) {
        reader.note(spaced_out, cells);
    }
    squares.add_row(row);
}

/// A blank line in a board is let pass, unless more rows follow it than the board has room for:
/// then they are the next board, and this one is short.
bool is_cut_short(std::string_view ahead, int rows_missing) {
    if (!is_blank(take_line(ahead))) {
        return false;
    }
    if (take_filled_line(ahead).empty()) {
        return true;
    }

    int rows = 1;
    for (; rows <= rows_missing; ++rows) {
        const std::string_view line = take_line(ahead);
        if (is_blank(line) || is_file_labels(line)) {
            break;
        }
    }
    return rows > rows_missing;
}

/// A board just as the judge writes it, with its blank line, is checked and copied in one go.
bool read_exact_board(Reader& reader, Squares& squares) {
    static constexpr ByteSet allowed([](char byte) { return byte == '\n' || is_square(byte); });
    constexpr int line_size = board_size + 1;
    constexpr int size = (board_size * line_size) + 1;

    // Rounded up to whole blocks.
    const std::string_view text = reader.rest().substr(0, 5 * block_size);
    if (prefix_in(text, allowed) < size || text[size - 1] != '\n') {
        return false;
    }
    for (int row = 0; row < board_size; ++row) {
        if (text[(row * line_size) + board_size] != '\n') {
            return false;
        }
        std::memcpy(&squares[{row, 0}], &text[row * line_size], board_size);
    }

    // A line break among the squares would mean a short row.
    const std::string_view all = as_text(squares.values());
    if (count_byte(all, '\n') > 0 || count_byte(all, empty) == square_count) {
        return false;
    }
    reader.skip(size);
    return true;
}

/// Returns the board's last line.
std::string_view read_rows(Reader& reader, Squares& squares, int number) {
    squares.reset(board_size);
    std::string_view line;
    while (squares.rows() < board_size) {
        if (squares.rows() > 0 && is_cut_short(reader.rest(), board_size - squares.rows())) {
            fail_at(end_of(line), phrase("Board ", number, " has ", counted(squares.rows(), "row"),
                                         ", but a board has 8."));
        }
        line = reader.line();
        read_row(reader, line, squares);
    }
    return line;
}

}  // namespace

void read(Reader& reader, const Judge& /*judge*/, Sink<Position>& sink) {
    Position position{Squares(board_size, board_size)};
    std::string_view last_line = reader.peek();
    for (int number = 1;; ++number) {
        if (const std::string_view ahead = reader.rest();
            read_exact_board(reader, position.squares)) {
            last_line = ahead.substr(0, closing_board.size() - 1);
            sink.accept(position, last_line, {&last_line, 1});
            continue;
        }

        skip_file_labels(reader);
        const std::string_view first_line = reader.peek();
        if (first_line.empty()) {
            if (number == 1) {
                fail_at(last_line, "Found only file letters, but expected a board.");
            }
            if (!is_fen(last_line)) {
                reader.note(no_closing, end_of(last_line));
            }
            break;
        }

        const bool one_line = is_fen(first_line);
        if (one_line) {
            last_line = reader.line();
            read_fen(last_line, position);
            reader.note(fen_lines, last_line);
        } else {
            last_line = read_rows(reader, position.squares, number);
            skip_file_labels(reader);
        }

        if (is_empty(position)) {
            break;
        }
        sink.accept(position, stretch(first_line, last_line), {&first_line, 1});
        if (!one_line) {
            reader.blank_line();
        }
    }

    if (const std::string_view extra = reader.line(); !extra.empty()) {
        reader.note(text_after, extra);
    }
}

void print(const Position& position, Writer& writer) {
    if (is_empty(position)) {
        refuse("The last piece must stay, because an empty board ends the input.");
    }
    writer << position.squares;
}

Likeness detect(std::string_view start) {
    int rows = 0;
    bool has_dots = false;
    for (int lines = 0; lines < board_size + 1; ++lines) {
        std::string_view line = take_filled_line(start);
        std::string_view words = line;
        const std::string_view first_word = take_word(words);
        if (std::ranges::count(first_word, '/') >= board_size - 2 &&
            first_word.find_first_of("Kk8") != std::string_view::npos &&
            first_word.find_first_not_of("KQRBNPkqrbnp123456789/") == std::string_view::npos) {
            return Likeness::structured;
        }

        int squares = 0;
        bool only_squares = true;
        for (; !line.empty(); line.remove_prefix(first_character(line).size)) {
            const char square = square_of(first_character(line).code);
            squares += square != '\0' ? 1 : 0;
            only_squares &= square != '\0' || is_space(line.front()) || is_digit(line.front());
            has_dots |= square == empty;
        }
        rows += only_squares && squares == board_size ? 1 : 0;
    }
    return rows >= (has_dots ? 3 : board_size) ? Likeness::structured : Likeness::none;
}

}  // namespace jumpboard::check_the_check
