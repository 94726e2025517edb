// What a line of a text may be: a row of a diagram or a spreadsheet, or something around a board.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace jumpboard::check_the_check {

/// The letter of the piece that a square shows, as a letter or as a symbol.
std::optional<char> piece_in(std::string_view square);

/// "♔" for 'K'.
std::string_view figurine_of(char piece);

/// Whether a row is just as the judge writes it.
bool is_exact_row(std::string_view line);

/// A diagram may use any one sign for an empty square: the commonest that is no piece.
std::string_view empty_sign(std::span<const std::string_view> lines);

/// Whether a line is column labels or a border. Eight dashes are a row of empty squares.
bool is_decoration(std::string_view line);

/// Whether a line is prose. A row with a typo must get an error and not be skipped, so this needs a
/// word and several letters that are no pieces.
bool is_text(std::string_view line);

bool is_pgn_tag(std::string_view line);

/// "1. e4 e5", "12... Nf6" or an engine's "moves e2e4".
bool has_moves(std::string_view line);

/// How many of a spreadsheet's boards start this text with no gaps between them. An empty rank
/// looks like a gap, but if every eight rows have both kings, no row is left over to be one.
int count_stacked_boards(std::string_view text);

/// The rows of a spreadsheet's board at the start of a text, where gaps may lie around it.
std::vector<std::string_view> spreadsheet_rows(std::string_view text);

}  // namespace jumpboard::check_the_check
