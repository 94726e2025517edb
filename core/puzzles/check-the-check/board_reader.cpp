#include "puzzles/check-the-check/board_reader.hpp"

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "grid/shape.hpp"
#include "puzzles/check-the-check/lines.hpp"

namespace jumpboard::check_the_check {
namespace {

constexpr Assumption fen_lines = on_lines("FEN", "read as one board a line");
constexpr Assumption own_fen = {"A diagram and its own FEN", "read as one board"};
constexpr Assumption figurines = {"Chess symbols", "read as their letters"};
constexpr Assumption other_empty = on_lines("Another sign for an empty square", "read as a dot");
constexpr Assumption other_text = on_lines("Text that is no board", "skipped");

class BoardReader {
public:
    BoardReader(Reader& reader, Cases<Position>& cases)
        : reader_(reader), cases_(cases), last_line_(reader.peek()) {}

    Ending read() {
        std::optional<std::string_view> closing;
        for (std::string_view line = next_board(); !line.empty(); line = next_board()) {
            const std::string_view fen = find_fen(line);
            Located<Position> board = fen.empty() ? read_diagram() : read_fen_line(fen);
            if (is_empty(board.content)) {
                closing = board.span.text;
                break;
            }
            add(std::move(board));
            if (fen.empty() && stacked_boards_ == 0) {
                reader_.blank_line();
            }
        }
        pass_on_latest();
        return {closing, last_line_};
    }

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
    int stacked_boards_ = 0;  ///< still to come, with no gap before them
};

}  // namespace

Ending read_boards(Reader& reader, Cases<Position>& cases) {
    return BoardReader(reader, cases).read();
}

}  // namespace jumpboard::check_the_check
