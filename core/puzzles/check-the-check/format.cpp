// Reading an input and printing an answer.
//
// The judge's text: boards of 8 rows with a blank line after each, then a board of dots.
#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "grid/shape.hpp"
#include "puzzles/check-the-check/solver.hpp"
#include "text/unicode.hpp"

namespace jumpboard::check_the_check {
namespace {

constexpr Assumption fen_lines = on_lines("FEN", "read as one board a line");
constexpr Assumption own_fen = {"A diagram and its own FEN", "read as one board"};
constexpr Assumption figurines = {"Chess symbols", "read as their letters"};
constexpr Assumption other_empty = on_lines("Another sign for an empty square", "read as a dot");
constexpr Assumption other_text = on_lines("Text that is no board", "skipped");
constexpr Assumption board_count = {"A first line that counts the boards", "skipped"};
constexpr Assumption no_closing = {"No closing board of dots", "read to the end"};
constexpr Assumption text_after = {"Text after the closing board of dots", "ignored"};
constexpr Assumption both_in_check = outside_statement("Both kings are in check", "both are named");
constexpr Assumption not_one_king = outside_statement(
    "A side without exactly one king", "it is in check if any king that it has is attacked");

constexpr std::string_view figurine_list = "♔♕♖♗♘♙♚♛♜♝♞♟";
constexpr std::size_t figurine_size = figurine_list.size() / piece_letters.size();

/// The letter of the piece that a square shows, as a letter or as a symbol.
std::optional<char> piece_in(std::string_view square) {
    if (square.size() == 1 && is_one_of(square.front(), piece_letters)) {
        return square.front();
    }
    const std::size_t offset =
        square.size() == figurine_size ? figurine_list.find(square) : figurine_list.npos;
    return offset == figurine_list.npos ? std::nullopt
                                        : std::optional(piece_letters[offset / figurine_size]);
}

bool is_exact_row(std::string_view line) {
    return line.size() == board_size && all_in(line, square_bytes);
}

/// A diagram may use any one sign for an empty square: the commonest that is no piece.
std::string_view empty_sign(std::span<const std::string_view> lines) {
    std::vector<std::string_view> signs;
    for (const std::string_view line : lines) {
        std::vector<std::string_view> squares = split_row(line, board_size).squares;
        squares.resize(std::min<std::size_t>(squares.size(), board_size));
        std::ranges::copy_if(squares, std::back_inserter(signs), [](std::string_view square) {
            return !piece_in(square) && count_characters(square) <= 1;
        });
    }
    const auto uses = [&](std::string_view sign) { return std::ranges::count(signs, sign); };
    return signs.empty() ? "." : std::ranges::max(signs, {}, uses);
}

/// Whether a line has a spreadsheet's empty cells.
bool has_empty_cells(std::string_view line) {
    constexpr std::array signs = {",,", ", ,", ";;", "; ;"};
    return std::ranges::any_of(signs, [&](std::string_view sign) { return contains(line, sign); });
}

/// Whether a line is column labels or a border. Eight dashes are a row of empty squares.
bool is_decoration(std::string_view line) {
    if (is_exact_row(line)) {
        return false;
    }
    if (is_rule(line)) {
        const std::vector<std::string_view> squares = split_row(line).squares;
        const bool has_blank_boxes = line.find_first_not_of("| ") == std::string_view::npos ||
                                     line.find_first_not_of("│ ") == std::string_view::npos;
        return !has_blank_boxes && !has_empty_cells(line) &&
               (squares.size() != board_size || count_characters(squares.front()) > 1);
    }
    return is_column_labels(line, 'a') || is_column_labels(line, '1');
}

/// Whether a line is prose. A row with a typo must get an error and not be skipped, so this needs a
/// word and several letters that are no pieces.
bool is_text(std::string_view line) {
    if (count_characters(line) == board_size && !contains(line, " ") && !contains(line, ":")) {
        return false;
    }
    const Row row = split_row(line, board_size);
    const auto strays = std::ranges::count_if(row.squares, [](std::string_view square) {
        return !square.empty() && is_letter(square.front()) && !piece_in(square);
    });
    const auto word = std::ranges::search_n(line, 3, true, {}, is_letter);
    return !word.empty() && (strays >= 2 || contains(line, ":")) &&
           std::ranges::count(row.squares, ".") < 3;
}

bool is_pgn_tag(std::string_view line) {
    return line.size() > 2 && line.starts_with('[') && is_upper(line[1]) && line.ends_with("\"]");
}

/// "1. e4 e5", "12... Nf6" or an engine's "moves e2e4".
bool has_moves(std::string_view line) {
    if (line.starts_with('{')) {
        line = trim(line.substr(line.find('}') + 1));  // a comment before the first move
    }
    const std::size_t dots = line.find_first_not_of("0123456789");
    const std::size_t move = line.find_first_not_of(". ", dots);
    if (dots > 0 && move != std::string_view::npos && line[dots] == '.') {
        std::string_view rest = line.substr(move);
        const std::string_view word = take_word(rest);
        if (word.starts_with("O-O") ||
            (is_letter(word.front()) && word.size() <= 7 &&
             word.find_first_of("abcdefgh") != std::string_view::npos &&
             word.find_first_of("12345678") != std::string_view::npos && !contains(word, "."))) {
            return true;
        }
    }
    return line.starts_with("position ") && contains(line, " moves ");
}

/// Whether a line comes from a spreadsheet whose empty squares are empty cells. Its tabs are data,
/// even if it has nothing else.
bool is_sheet_row(std::string_view line) {
    const auto fits = [](std::string_view cell) { return cell.empty() || piece_in(cell); };
    const std::optional<Row> row = split_cells(line, board_size);
    // A row with one typo is still a row, so that the error points at it.
    return row && std::ranges::count_if(row->squares, fits) >= board_size - 1;
}

/// How many of a spreadsheet's boards start this text with no gaps between them. An empty rank
/// looks like a gap, but if every eight rows have both kings, no row is left over to be one.
int count_stacked_boards(std::string_view text) {
    int boards = 0;
    int rows = 0;
    std::string pieces;
    for (std::string_view line = take_line(text); is_sheet_row(line); line = take_line(text)) {
        for (const std::string_view cell : split_row(line, board_size).squares) {
            pieces += piece_in(cell).value_or(empty);
        }
        if (++rows % board_size != 0) {
            continue;
        }
        if (contains(pieces, "K") && contains(pieces, "k")) {
            ++boards;
        } else if (count_byte(pieces, empty) == square_count) {
            break;  // the closing board
        } else {
            return 0;
        }
        pieces.clear();
    }
    return rows % board_size == 0 ? boards : 0;
}

/// The rows of a spreadsheet's board at the start of a text, where gaps may lie around it.
std::vector<std::string_view> spreadsheet_rows(std::string_view text) {
    std::vector<std::string_view> rows;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        const bool is_full = rows.size() == board_size;
        if (!is_sheet_row(line) && is_blank(line) && rows.empty()) {
            continue;
        }
        if (!is_sheet_row(line) || (is_full && (is_blank(line) || !is_blank(rows.front())))) {
            break;
        }
        // An empty row on top was only a gap, if the board goes on below.
        if (is_full) {
            rows.erase(rows.begin());
        }
        rows.push_back(line);
    }
    const bool is_board = rows.size() == board_size && !std::ranges::all_of(rows, is_blank);
    return is_board ? rows : std::vector<std::string_view>();
}

/// A board may be a diagram, a FEN, or both. Its span has the diagram's lines in `rows` and the FEN
/// in `parts`.
class BoardReader {
public:
    BoardReader(Reader& reader, Cases<Position>& cases)
        : reader_(reader), cases_(cases), last_line_(reader.peek()) {}

    /// Reads up to the closing board, if there is one.
    void read_boards() {
        for (std::string_view line = next_board(); !line.empty(); line = next_board()) {
            const std::string_view fen = find_fen(line);
            Located<Position> board = fen.empty() ? read_diagram() : read_fen_line(fen);
            if (is_empty(board.content)) {
                closing_ = board.span.text;
                break;
            }
            add(std::move(board));
            if (fen.empty() && stacked_boards_ == 0) {
                reader_.blank_line();
            }
        }
        pass_on_latest();
    }

    [[nodiscard]] std::optional<std::string_view> closing() const { return closing_; }
    [[nodiscard]] std::string_view last_line() const { return last_line_; }

private:
    /// Skips to the first line of a board, and returns that line without consuming it.
    std::string_view next_board() {
        while (true) {
            skip_decoration(reader_, is_decoration);
            const std::string_view line = reader_.peek();
            if (line.empty() || is_exact_row(line)) {
                return line;
            }
            if (has_moves(line)) {
                fail_at(line,
                        "Found the moves of a game, but expected a position. Give the FEN of "
                        "the position after them.");
            }
            if (has_fen(line) || !(is_pgn_tag(line) || is_text(line))) {
                return line;
            }
            reader_.note(other_text, reader_.line());
        }
    }

    Located<Position> read_fen_line(std::string_view fen) {
        last_line_ = reader_.line();
        Position position = read_fen(fen);
        if (const std::string_view second = find_fen(from_to(end_of(fen), last_line_));
            !second.empty()) {
            fail_at(second, "Found a second FEN on this line, but expected one position a line.");
        }
        reader_.note(fen_lines, last_line_);
        return {std::move(position), reader_.end_case(last_line_, {fen})};
    }

    /// None unless a spreadsheet's board comes next.
    std::vector<std::string_view> take_sheet_rows() {
        std::string_view ahead = reader_.rest();
        if (stacked_boards_ == 0) {
            ahead.remove_prefix(std::min(ahead.find_first_not_of('\n'), ahead.size()));
            stacked_boards_ = count_stacked_boards(ahead);
        }

        std::vector<std::string_view> lines;
        if (stacked_boards_ > 0) {
            --stacked_boards_;
            std::generate_n(std::back_inserter(lines), board_size,
                            [&] { return take_line(ahead); });
        } else {
            lines = spreadsheet_rows(ahead);
        }
        while (!lines.empty() && reader_.rest().data() <= lines.back().data()) {
            reader_.exact_line();
        }
        return lines;
    }

    std::vector<std::string_view> take_rows() {
        std::vector<std::string_view> lines;
        if (!is_exact_row(reader_.peek())) {
            lines = take_sheet_rows();
        }

        lines.reserve(board_size);
        while (lines.size() < board_size &&
               (lines.empty() || !is_cut_short(board_size - std::ssize(lines)))) {
            lines.push_back(reader_.line());
            skip_decoration(reader_, is_decoration);
        }
        return lines;
    }

    Located<Position> read_diagram() {
        std::vector<std::string_view> lines = take_rows();
        last_line_ = lines.back();

        const std::string_view sign =
            std::ranges::all_of(lines, is_exact_row) ? "." : empty_sign(lines);
        Position position;
        position.squares.reset(board_size);
        position.squares.reserve(square_count);
        for (const std::string_view line : lines) {
            const int row = position.squares.rows();
            position.squares.add_row(is_exact_row(line) ? std::string(line)
                                                        : read_row(line, row, sign));
        }
        if (lines.size() < board_size) {
            fail_at(end_of(last_line_),
                    concat("Board ", cases_.size() + (latest_ ? 2 : 1), " has ",
                           count_of(lines.size(), "row"), ", but a board has 8."));
        }
        const std::string_view text = from_to(lines.front(), lines.back());
        return {std::move(position), reader_.end_case(text, {}, std::move(lines))};
    }

    /// Whether the board ends early at a blank line. It does if more rows follow than the board
    /// lacks, since they must be the next board. Otherwise the blank line is skipped.
    [[nodiscard]] bool is_cut_short(std::ptrdiff_t rows_missing) const {
        std::string_view ahead = reader_.rest();
        if (!is_blank(take_line(ahead))) {
            return false;
        }
        if (take_nonblank_line(ahead).empty()) {
            return true;
        }

        int rows = 1;
        for (; rows <= rows_missing; ++rows) {
            const std::string_view line = trim(take_line(ahead));
            if (line.empty() || is_decoration(line)) {
                break;
            }
        }
        return rows > rows_missing;
    }

    std::string read_row(std::string_view line, int index, std::string_view sign) {
        const Row row = split_row(line, board_size);
        std::string squares;
        for (const std::string_view square : row.squares) {
            const std::optional<char> piece = piece_in(square);
            if (!piece && square != sign && square != "." && square != "·" && !square.empty()) {
                fail_at_square(square, concat(sign == "." || sign.empty() ? "a dot" : quoted(sign),
                                              " or a piece: pnbrqk or PNBRQK"));
            }
            if (piece && square.size() > 1) {
                reader_.note(figurines, square);
            }
            squares += piece.value_or(empty);
        }

        if (squares.size() != board_size) {
            const bool has_tabs = contains(from_to(line, reader_.rest()), "\t\t");
            fail_at(line, concat("Row ", index + 1, " has ", count_of(squares.size(), "square"),
                                 ", but a row has 8.",
                                 has_tabs ? " From a spreadsheet, copy just 8 by 8 cells." : ""));
        }
        accept_row(reader_, row, board_size - index, "ranks count down from 8 at the top");
        const auto is_other_sign = [](std::string_view square) {
            return square != "." && !piece_in(square);
        };
        if (const auto other = std::ranges::find_if(row.squares, is_other_sign);
            other != row.squares.end()) {
            reader_.note(other_empty, *other);
        }
        return squares;
    }

    /// Chess programs print a diagram together with its FEN.
    void add(Located<Position> board) {
        if (latest_ && latest_->content == board.content) {
            Span& last = latest_->span;
            Span& next = board.span;
            if ((last.parts.empty() && next.rows.empty()) ||
                (last.rows.empty() && next.parts.empty())) {
                reader_.note(own_fen, next.text);
                last = {from_to(last.text, next.text), last.parts.empty() ? next.parts : last.parts,
                        last.rows.empty() ? next.rows : last.rows};
                return;
            }
        }
        pass_on_latest();
        latest_ = std::move(board);
    }

    void pass_on_latest() {
        if (latest_) {
            cases_.add(std::move(*latest_));
            latest_.reset();
        }
    }

    Reader& reader_;
    Cases<Position>& cases_;
    std::optional<Located<Position>> latest_;  ///< held back, since the next may be the same board
    std::string_view last_line_;
    std::optional<std::string_view> closing_;
    int stacked_boards_ = 0;  ///< still to come, with no gap before them
};

/// Skips a first line that counts the boards, and gives that count.
std::optional<CaseCount> read_count(Reader& reader) {
    const std::string_view first = reader.peek();
    if (!is_number(first) || first.size() >= board_size ||
        !spreadsheet_rows(reader.rest()).empty()) {
        return std::nullopt;
    }
    reader.note(board_count, first);
    return CaseCount(reader);
}

}  // namespace

void Puzzle::read(Reader& reader, const Judge& /*judge*/, Cases<Position>& cases) {
    const std::string_view first_line = reader.peek();
    const std::optional<CaseCount> count = read_count(reader);
    BoardReader boards(reader, cases);
    boards.read_boards();

    if (!boards.closing() && cases.size() == 0) {
        fail_at(first_line,
                is_pgn_tag(first_line)
                    ? "Found a game's tags, but expected a position. Give its FEN."
                    : concat("Found ", quoted(first_line), ", but expected a board or a FEN."));
    }
    if (count) {
        count->require(cases.size());
    }
    if (!boards.closing() && !has_fen(boards.last_line())) {
        reader.note(no_closing, end_of(boards.last_line()));
    }
    if (const std::string_view extra = reader.line(); !extra.empty()) {
        reader.note(text_after, extra);
    }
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

Rewrite Puzzle::rewrite(const Located<Position>& before, const Position& after) {
    const auto& [text, fens, rows, judged] = before.span;
    std::vector<Patch> patches;
    if (!rows.empty()) {
        const std::string_view sign = empty_sign(rows);
        const bool uses_figurines = contains(text, "♔") || contains(text, "♚");
        patches = redraw(rows, before.content.squares, after.squares, [&](char square) {
            if (square == empty) {
                return std::string(sign.empty() && !contains(text, ",") ? " " : sign);
            }
            const std::size_t offset = figurine_size * piece_letters.find(square);
            return uses_figurines ? std::string(figurine_list.substr(offset, figurine_size))
                                  : std::string(1, square);
        });
    }
    for (const std::string_view fen : fens) {
        const std::string whole = to_fen(after);
        const bool comes_first = !rows.empty() && fen.data() < rows.front().data();
        patches.insert(comes_first ? patches.begin() : patches.end(),
                       {fen, whole.substr(0, whole.find(' '))});
    }
    return patches;
}

/// A board that is pasted at the end of a file lands after the closing board, where it is ignored.
std::optional<Repair> Puzzle::repair(std::string_view text) {
    try {
        Reader reader(text, {});
        Cases<Position> boards;
        BoardReader before(reader, boards);
        before.read_boards();
        boards.start_over();
        BoardReader after(reader, boards);
        after.read_boards();
        const std::optional<std::string_view> closing = before.closing();
        if (!closing || boards.size() == 0) {
            return std::nullopt;
        }

        std::string_view rest = from_to(end_of(*closing), text);
        Repair moved = {"Move it before the closing board",
                        {{from_to(*closing, take_nonblank_line(rest).substr(0, 0)), ""}},
                        true};
        if (!after.closing()) {
            moved.patches.push_back(
                {from_to(end_of(trim(text, " \t\n")), text), concat("\n\n", *closing, '\n')});
        }
        return moved;
    } catch (const ReadError&) {
        return std::nullopt;
    }
}

Resemblance Puzzle::detect(std::string_view start) {
    std::vector<std::string_view> rows;
    for (int lines = 0; lines < 40 && rows.size() < board_size; ++lines) {
        if (!spreadsheet_rows(start).empty()) {
            return Resemblance::structured;
        }
        const std::string_view line = take_nonblank_line(start);
        const std::string_view fen = find_fen(line);
        const auto strays = std::ranges::count_if(
            fen, [](char each) { return !is_one_of(each, "KQRBNPkqrbnp123456789/"); });
        if (is_pgn_tag(line) || has_moves(line) ||
            (std::ranges::count(fen, '/') >= board_size - 2 && strays <= 1 &&
             fen.find_first_of("Kk8") != fen.npos)) {
            return Resemblance::structured;
        }
        if (split_row(line, board_size).squares.size() == board_size && !is_decoration(line)) {
            rows.push_back(line);
        }
    }

    // Count the rows that hold nothing but pieces and one sign.
    const std::string_view sign = empty_sign(rows);
    const auto is_square_of_board = [&](std::string_view square) {
        return square == sign || piece_in(square);
    };
    const auto has_king = [](std::string_view line) {
        return line.find_first_of("Kk") != line.npos || contains(line, "♔") || contains(line, "♚");
    };
    const auto whole_rows = std::ranges::count_if(rows, [&](std::string_view line) {
        return std::ranges::all_of(split_row(line, board_size).squares, is_square_of_board);
    });
    const bool is_board =
        sign == "." ? whole_rows >= 3 : whole_rows >= 5 && std::ranges::any_of(rows, has_king);
    return is_board ? Resemblance::structured : Resemblance::none;
}

void Position::validate() const {
    const bool has_size = squares.rows() == board_size && squares.columns() == board_size;
    if (!has_size || !std::ranges::all_of(squares.values(), is_square)) {
        refuse("A position is 8 rows of 8 squares, each a dot or a piece's letter.");
    }
}

}  // namespace jumpboard::check_the_check
