// Reading an input and printing an answer.
//
// The judge's text: boards of 8 rows with a blank line after each, then a board of dots.
#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "grid/shape.hpp"
#include "puzzles/check-the-check/board_reader.hpp"
#include "puzzles/check-the-check/lines.hpp"
#include "puzzles/check-the-check/puzzle.hpp"

namespace jumpboard::check_the_check {
namespace {

constexpr Assumption board_count = {"A first line that counts the boards", "skipped"};
constexpr Assumption no_closing = {"No closing board of dots", "read to the end"};
constexpr Assumption text_after = {"Text after the closing board of dots", "ignored"};
constexpr Assumption both_in_check = outside_statement("Both kings are in check", "both are named");
constexpr Assumption not_one_king = outside_statement(
    "A side without exactly one king", "it is in check if any king that it has is attacked");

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
    const Ending ending = read_boards(reader, cases);

    if (!ending.closing && cases.size() == 0) {
        fail_at(first_line,
                is_pgn_tag(first_line)
                    ? "Found a game's tags, but expected a position. Give its FEN."
                    : concat("Found ", quoted(first_line), ", but expected a board or a FEN."));
    }
    if (count) {
        count->require(cases.size());
    }
    if (!ending.closing && !has_fen(ending.last_line)) {
        reader.note(no_closing, end_of(ending.last_line));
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
            return uses_figurines ? std::string(figurine_of(square)) : std::string(1, square);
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
        const std::optional<std::string_view> closing = read_boards(reader, boards).closing;
        boards.start_over();
        const Ending after = read_boards(reader, boards);
        if (!closing || boards.size() == 0) {
            return std::nullopt;
        }

        std::string_view rest = from_to(end_of(*closing), text);
        Repair moved = {"Move it before the closing board",
                        {{from_to(*closing, take_nonblank_line(rest).substr(0, 0)), ""}},
                        true};
        if (!after.closing) {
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
