// Forsyth-Edwards Notation: a position on one line, as chess programs exchange them.
#include <algorithm>
#include <string>

#include "puzzles/check-the-check/solver.hpp"

namespace jumpboard::check_the_check {
namespace {

constexpr std::string_view fen_characters = "KQRBNPkqrbnp12345678/";

bool is_word_character(char character) {
    return is_letter(character) || is_digit(character) || character == '/';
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

std::string_view find_fen(std::string_view line) {
    for (std::string_view rest = line; contains(rest, "/");) {
        const auto start = std::ranges::find_if(rest, is_word_character);
        std::string_view word(start, std::find_if_not(start, rest.end(), is_word_character));
        rest = from_to(end_of(word), rest);

        // In a web address, other parts of the path come first.
        auto slashes = std::ranges::count(word, '/');
        for (; slashes >= board_size; --slashes) {
            const std::string_view part = word.substr(0, word.find('/'));
            if (!part.empty() && part.find_first_not_of(fen_characters) == std::string_view::npos) {
                break;
            }
            word.remove_prefix(part.size() + 1);
        }

        // Accept a FEN with missing ranks, so that it gets a precise error. A date or a score has
        // fewer slashes.
        const bool is_of_ranks = word.find_first_not_of(fen_characters) == std::string_view::npos;
        const bool is_cut_short = (slashes > 0 && word.size() == line.size()) ||
                                  (slashes > 1 && std::ranges::any_of(word, is_letter));
        if (slashes >= 5 || (is_of_ranks && is_cut_short)) {
            return word;
        }
    }
    return {};
}

Position read_fen(std::string_view placement) {
    const auto ranks = std::ranges::count(placement, '/') + 1;
    if (ranks != board_size) {
        fail_at(placement,
                concat("This FEN has ", count_of(ranks, "rank"), ", but a board has 8."));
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
