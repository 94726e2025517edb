// A clean file's boards are solved straight from the text, as bitboards: a set of squares is one
// 64-bit number. One AND finds the pieces that point at a king, and only their lines are walked.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "puzzles/check-the-check/solver.hpp"

namespace jumpboard::check_the_check {
namespace {

constexpr int line_size = board_size + 1;
constexpr int text_size = board_size * line_size;

using Board = std::array<char, square_count>;

/// Bit i stands for square i, in reading order.
using SquareSet = std::uint64_t;

SquareSet squares_holding(const Board& board, char piece) {
    SquareSet found = 0;
    for (int first = 0; first < square_count; first += block_size) {
        found |= SquareSet{block::equal_to(&board[first], piece)} << first;
    }
    return found;
}

/// Where a piece would attack a square from, if nothing else were on the board.
struct Origins {
    SquareSet straight = 0;
    SquareSet diagonal = 0;
    SquareSet knight = 0;
    SquareSet king = 0;
};

constexpr Cell cell_of(int square) {
    return {square / board_size, square % board_size};
}

constexpr auto origins_by_square = [] {
    std::array<Origins, square_count> table{};
    for (int target = 0; target < square_count; ++target) {
        for (int from = 0; from < square_count; ++from) {
            const auto [down, right] = cell_of(target) - cell_of(from);
            const int distance_squared = (down * down) + (right * right);
            const SquareSet bit = from == target ? 0 : SquareSet{1} << from;
            table[target].straight |= down == 0 || right == 0 ? bit : 0;
            table[target].diagonal |= down == right || down == -right ? bit : 0;
            table[target].knight |= distance_squared == 5 ? bit : 0;
            table[target].king |= distance_squared <= 2 ? bit : 0;
        }
    }
    return table;
}();

bool is_open(const Board& board, int from, int to) {
    const auto [down, right] = cell_of(to) - cell_of(from);
    const int step = (to - from) / std::max(std::abs(down), std::abs(right));
    int square = from + step;
    while (board[square] == empty) {
        square += step;
    }
    return square == to;
}

bool is_in_check(const Board& board, int king) {
    const bool white = board[king] == 'K';
    const auto enemies = [&](char piece) {
        return squares_holding(board, white ? piece : to_upper(piece));
    };
    const Origins& origins = origins_by_square[king];
    const SquareSet above = (SquareSet{1} << king) - 1;
    const SquareSet pawn_origins = origins.king & origins.diagonal & (white ? above : ~above);
    if (((enemies('p') & pawn_origins) | (enemies('n') & origins.knight) |
         (enemies('k') & origins.king)) != 0) {
        return true;
    }

    const SquareSet queens = enemies('q');
    SquareSet aiming =
        ((enemies('r') | queens) & origins.straight) | ((enemies('b') | queens) & origins.diagonal);
    for (; aiming != 0; aiming &= aiming - 1) {
        if (is_open(board, std::countr_zero(aiming), king)) {
            return true;
        }
    }
    return false;
}

/// Copies the first board of `text`, if it and its blank line are just as the judge writes them.
bool copy_board(std::string_view text, Board& board) {
    if (text.size() <= text_size || text[text_size] != '\n') {
        return false;
    }
    bool lines_end = true;
    for (int row = 0; row < board_size; ++row) {
        lines_end &= text[(row * line_size) + board_size] == '\n';
        std::memcpy(&board[row * board_size], &text[row * line_size], board_size);
    }
    return lines_end && all_in(as_text(board), square_bytes);
}

}  // namespace

std::optional<std::string> Puzzle::solve_clean_file(std::string_view text) {
    Writer output;
    output.reserve(text.size() / 2);
    Board board{};
    for (int game = 1; copy_board(text, board); ++game) {
        const SquareSet white_kings = squares_holding(board, 'K');
        const SquareSet black_kings = squares_holding(board, 'k');
        if (!std::has_single_bit(white_kings) || !std::has_single_bit(black_kings)) {
            return std::nullopt;
        }
        const bool white = is_in_check(board, std::countr_zero(white_kings));
        const bool black = is_in_check(board, std::countr_zero(black_kings));
        if (white && black) {
            return std::nullopt;
        }

        output << "Game #" << game;
        if (white || black) {
            output << (white ? ": white king is in check.\n" : ": black king is in check.\n");
        } else {
            output << ": no king is in check.\n";
        }
        text.remove_prefix(text_size + 1);
    }
    return text == closing_board ? std::optional(std::move(output).take()) : std::nullopt;
}

/// Most kings are not in check, and for those the scan of the pieces can be left out.
Checks Puzzle::fast_solve(const Position& position) {
    Board board{};
    std::ranges::copy(position.squares.values(), board.begin());

    const auto check_on = [&](Side side) -> std::optional<Cell> {
        const SquareSet kings = squares_holding(board, side == Side::white ? 'K' : 'k');
        if (std::has_single_bit(kings) && !is_in_check(board, std::countr_zero(kings))) {
            return std::nullopt;
        }
        return Scanner<>{position.squares}.scan(side);
    };
    return {.on_white = check_on(Side::white), .on_black = check_on(Side::black)};
}

}  // namespace jumpboard::check_the_check
