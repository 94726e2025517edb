// Reading an input and printing an answer.
//
// The judge's text: boards of 8 rows with a blank line after each, then a board of dots.
#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "puzzles/check-the-check/solver.hpp"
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

constexpr Assumption both_in_check = outside_statement("Both kings are in check", "both are named");
constexpr Assumption not_one_king = outside_statement(
    "A side without exactly one king", "it is in check if any king that it has is attacked");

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
            fail_at(label, concat("Found the rank number ", label, ", but expected ",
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
        fail_at(line, concat("Row ", squares.rows() + 1, " has ", count_of(row.size(), "square"),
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
    if (take_nonblank_line(ahead).empty()) {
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

/// Returns the board's last line.
std::string_view read_rows(Reader& reader, Squares& squares, int number) {
    squares.reset(board_size);
    squares.reserve(square_count);
    std::string_view line;
    while (squares.rows() < board_size) {
        if (squares.rows() > 0 && is_cut_short(reader.rest(), board_size - squares.rows())) {
            fail_at(end_of(line), concat("Board ", number, " has ", count_of(squares.rows(), "row"),
                                         ", but a board has 8."));
        }
        line = reader.line();
        read_row(reader, line, squares);
    }
    return line;
}

bool is_fen(std::string_view line) {
    return is_one_of('/', line);
}

std::string expand_rank(std::string_view rank) {
    std::string squares;
    for (std::size_t offset = 0; offset < rank.size(); ++offset) {
        if (rank[offset] >= '1' && rank[offset] <= '8') {
            squares.append(rank[offset] - '0', empty);
        } else if (is_one_of(rank[offset], piece_letters)) {
            squares += rank[offset];
        } else {
            fail_at_character(rank, offset, "a piece letter or a digit from 1 to 8 in this FEN");
        }
        if (squares.size() > board_size) {
            fail_at(rank, concat("The FEN rank ", quoted(rank), " has more than 8 squares."));
        }
    }
    if (squares.size() < board_size) {
        fail_at(rank, concat("The FEN rank ", quoted(rank), " has ",
                             count_of(squares.size(), "square"), ", but a rank has 8."));
    }
    return squares;
}

}  // namespace

Cases<Position> Puzzle::read(Reader& reader, const Judge& /*judge*/) {
    Cases<Position> positions;
    std::string_view last_line = reader.peek();
    for (int number = 1;; ++number) {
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

        Position position;
        const bool one_line = is_fen(first_line);
        if (one_line) {
            last_line = reader.line();
            position = read_fen(last_line);
            reader.note(fen_lines, last_line);
        } else {
            last_line = read_rows(reader, position.squares, number);
            skip_file_labels(reader);
        }

        if (is_empty(position)) {
            break;
        }
        positions.push_back({std::move(position), reader.end_case(from_to(first_line, last_line))});
        if (!one_line) {
            reader.blank_line();
        }
    }

    if (const std::string_view extra = reader.line(); !extra.empty()) {
        reader.note(text_after, extra);
    }
    return positions;
}

void Puzzle::print(const Position& /*position*/, const Answer& answer, Writer& output) {
    if (answer.on_white && answer.on_black) {
        output << "both kings are in check.\n";
    } else if (answer.on_white || answer.on_black) {
        output << (answer.on_white ? "white" : "black") << " king is in check.\n";
    } else {
        output << "no king is in check.\n";
    }
}

void Puzzle::note_outside(const Located<Position>& given, const Answer& answer,
                          const Judge& /*judge*/, Notes& notes) {
    const std::string_view squares = as_text(given.content.squares.values());
    if (count_byte(squares, 'K') != 1 || count_byte(squares, 'k') != 1) {
        notes.add(not_one_king, given.span.text);
    }
    if (answer.on_white && answer.on_black) {
        notes.add(both_in_check, given.span.text);
    }
}

void Puzzle::write(const Position& position, Writer& writer) {
    if (is_empty(position)) {
        refuse("The last piece must stay, because an empty board ends the input.");
    }
    writer << position.squares;
}

Resemblance Puzzle::detect(std::string_view start) {
    int rows = 0;
    bool has_dots = false;
    for (int lines = 0; lines < board_size + 1; ++lines) {
        std::string_view line = take_nonblank_line(start);
        std::string_view words = line;
        const std::string_view first_word = take_word(words);
        if (std::ranges::count(first_word, '/') >= board_size - 2 &&
            first_word.find_first_of("Kk8") != std::string_view::npos &&
            first_word.find_first_not_of("KQRBNPkqrbnp123456789/") == std::string_view::npos) {
            return Resemblance::structured;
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
    return rows >= (has_dots ? 3 : board_size) ? Resemblance::structured : Resemblance::none;
}

void Position::validate() const {
    const bool has_size = squares.rows() == board_size && squares.columns() == board_size;
    if (!has_size || !std::ranges::all_of(squares.values(), is_square)) {
        refuse("A position is 8 rows of 8 squares, each a dot or a piece's letter.");
    }
}

Position read_fen(std::string_view line) {
    std::string_view placement = take_word(line);
    const auto ranks = std::ranges::count(placement, '/') + 1;
    if (ranks != board_size) {
        fail_at(placement,
                concat("This FEN has ", count_of(ranks, "rank"), ", but a board has 8."));
    }
    // A game's result, 1/2-1/2, has slashes too.
    if (std::ranges::count(line, '/') >= board_size - 1) {
        fail_at(trim(line), "Found a second FEN on this line, but expected one position a line.");
    }

    Position position;
    position.squares.reset(board_size);
    for (int row = 0; row < board_size; ++row) {
        const std::string_view rank = placement.substr(0, placement.find('/'));
        position.squares.add_row(expand_rank(rank));
        placement.remove_prefix(std::min(rank.size() + 1, placement.size()));
    }
    return position;
}

std::string to_fen(const Position& position) {
    std::string fen;
    for (const Cell cell : position.squares.cells()) {
        if (cell.column == 0 && cell.row > 0) {
            fen += '/';
        }
        const char square = position.squares[cell];
        if (square != empty) {
            fen += square;
        } else if (cell.column > 0 && is_digit(fen.back())) {
            ++fen.back();
        } else {
            fen += '1';
        }
    }
    return fen + (Puzzle::solve(position).on_black ? " b - - 0 1" : " w - - 0 1");
}

}  // namespace jumpboard::check_the_check
