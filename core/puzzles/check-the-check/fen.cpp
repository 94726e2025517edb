#include "puzzles/check-the-check/fen.hpp"

#include <algorithm>

#include "puzzles/check-the-check/solver.hpp"
#include "text/reader.hpp"

namespace jumpboard::check_the_check {
namespace {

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
            fail_at(rank, phrase("The FEN rank ", quoted(rank), " has more than 8 squares."));
        }
    }
    if (squares.size() < board_size) {
        fail_at(rank, phrase("The FEN rank ", quoted(rank), " has ",
                             counted(squares.size(), "square"), ", but a rank has 8."));
    }
    return squares;
}

}  // namespace

void read_fen(std::string_view line, Position& position) {
    std::string_view placement = take_word(line);
    const auto ranks = std::ranges::count(placement, '/') + 1;
    if (ranks != board_size) {
        fail_at(placement, phrase("This FEN has ", counted(ranks, "rank"), ", but a board has 8."));
    }
    // A game's result, 1/2-1/2, has slashes too.
    if (std::ranges::count(line, '/') >= board_size - 1) {
        fail_at(trim(line), "Found a second FEN on this line, but expected one position a line.");
    }

    position.squares.reset(board_size);
    for (int row = 0; row < board_size; ++row) {
        const std::string_view rank = placement.substr(0, placement.find('/'));
        position.squares.add_row(expand_rank(rank));
        placement.remove_prefix(std::min(rank.size() + 1, placement.size()));
    }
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
    return fen + (find_checks(position.squares).black ? " b - - 0 1" : " w - - 0 1");
}

}  // namespace jumpboard::check_the_check
