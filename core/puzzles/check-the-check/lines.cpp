#include "puzzles/check-the-check/lines.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <string>

#include "grid/shape.hpp"
#include "puzzles/check-the-check/puzzle.hpp"
#include "text/unicode.hpp"

namespace jumpboard::check_the_check {
namespace {

constexpr std::string_view figurine_list = "♔♕♖♗♘♙♚♛♜♝♞♟";
constexpr std::size_t figurine_size = figurine_list.size() / piece_letters.size();

/// Whether a line has a spreadsheet's empty cells.
bool has_empty_cells(std::string_view line) {
    constexpr std::array signs = {",,", ", ,", ";;", "; ;"};
    return std::ranges::any_of(signs, [&](std::string_view sign) { return contains(line, sign); });
}

/// Whether a line comes from a spreadsheet whose empty squares are empty cells. Its tabs are data,
/// even if it has nothing else.
bool is_sheet_row(std::string_view line) {
    const auto fits = [](std::string_view cell) { return cell.empty() || piece_in(cell); };
    const std::optional<Row> row = split_cells(line, board_size);
    // A row with one typo is still a row, so that the error points at it.
    return row && std::ranges::count_if(row->squares, fits) >= board_size - 1;
}

}  // namespace

std::optional<char> piece_in(std::string_view square) {
    if (square.size() == 1 && is_one_of(square.front(), piece_letters)) {
        return square.front();
    }
    const std::size_t offset =
        square.size() == figurine_size ? figurine_list.find(square) : figurine_list.npos;
    return offset == figurine_list.npos ? std::nullopt
                                        : std::optional(piece_letters[offset / figurine_size]);
}

std::string_view figurine_of(char piece) {
    return figurine_list.substr(figurine_size * piece_letters.find(piece), figurine_size);
}

bool is_exact_row(std::string_view line) {
    return line.size() == board_size && all_in(line, square_bytes);
}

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

}  // namespace jumpboard::check_the_check
