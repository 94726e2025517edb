// One recursive function follows a path, and every piece is a few paths joined by `or`. A path has
// at most seven squares, which bounds the recursion.
#pragma once

#include <optional>

#include "puzzles/check-the-check/directions.hpp"
#include "puzzles/check-the-check/puzzle.hpp"

namespace jumpboard::check_the_check {

/// Asks whether the piece on one square checks the enemy king.
template <class Watcher = Unwatched>
struct Attacker {
    const Squares& board;
    Cell from;
    Watcher watch;

    bool path(Cell square, Next next) const {
        const auto call = watch.call({{"square", square}, {"next", next}});
        if (!board.contains(square)) {
            watch.returns(false, {Event::off_board, from, square});
            return false;
        }
        if (is_enemy_king(board[square], board[from])) {
            watch.returns(true, {Event::check, from, square});
            return true;
        }
        if (board[square] == empty) {
            watch.passes_on({Event::empty_square, from, square});
            return path(next(square), next);
        }
        watch.returns(false, {Event::blocked, from, square});
        return false;
    }

    // clang-format off: one path a line, so that each can be seen to run or to be skipped

    bool rook() const {
        const auto call = watch.call({});
        watch.passes_on({Event::slides, from, from});
        return path(right(from), right) ||
               path(down(from), down) ||
               path(left(from), left) ||
               path(up(from), up);
    }

    bool bishop() const {
        const auto call = watch.call({});
        watch.passes_on({Event::slides, from, from});
        return path(down_right(from), down_right) ||
               path(down_left(from), down_left) ||
               path(up_left(from), up_left) ||
               path(up_right(from), up_right);
    }

    bool queen() const {
        const auto call = watch.call({});
        watch.passes_on({Event::rook_or_bishop, from, from});
        return rook() ||
               bishop();
    }

    bool pawn() const {
        const auto call = watch.call({});
        const Next ahead = is_upper(board[from]) ? up : down;
        const auto local = watch.show({{"ahead", ahead}});
        watch.passes_on({Event::single_steps, from, from});
        return path(left(ahead(from)), never) ||
               path(right(ahead(from)), never);
    }

    bool knight() const {
        const auto call = watch.call({});
        watch.passes_on({Event::single_steps, from, from});
        return path(right(down_right(from)), never) ||
               path(down(down_right(from)), never) ||
               path(down(down_left(from)), never) ||
               path(left(down_left(from)), never) ||
               path(left(up_left(from)), never) ||
               path(up(up_left(from)), never) ||
               path(up(up_right(from)), never) ||
               path(right(up_right(from)), never);
    }

    bool king() const {
        const auto call = watch.call({});
        watch.passes_on({Event::single_steps, from, from});
        return path(right(from), never) ||
               path(down_right(from), never) ||
               path(down(from), never) ||
               path(down_left(from), never) ||
               path(left(from), never) ||
               path(up_left(from), never) ||
               path(up(from), never) ||
               path(up_right(from), never);
    }

    // clang-format on

    bool gives_check() const {
        const auto call = watch.call({});
        const auto members = watch.show({{"from", from}, {"board[from]", board[from]}});
        switch (to_lower(board[from])) {
            case 'p':
                watch.passes_on({Event::dispatch, from, from});
                return pawn();
            case 'n':
                watch.passes_on({Event::dispatch, from, from});
                return knight();
            case 'b':
                watch.passes_on({Event::dispatch, from, from});
                return bishop();
            case 'r':
                watch.passes_on({Event::dispatch, from, from});
                return rook();
            case 'q':
                watch.passes_on({Event::dispatch, from, from});
                return queen();
            default:
                watch.passes_on({Event::dispatch, from, from});
                return king();
        }
    }
};

/// Asks each piece in turn.
template <class Watcher = Unwatched>
struct Scanner {
    const Squares& board;
    Watcher watch;

    /// The first piece in reading order that checks this side's king.
    std::optional<Cell> scan(Side side) const {
        const auto call = watch.call({{"side", side}});
        for (const Cell square : board.cells()) {
            if (board[square] == empty || side_of(board[square]) == side) {
                continue;
            }
            const Attacker<Watcher> piece = {board, square, watch};
            const auto local = watch.show({{"square", square}});
            watch.before({Event::piece, square, square});
            if (piece.gives_check()) {
                watch.returns(square, {Event::scan_stops, square, square});
                return square;
            }
        }
        watch.returns(std::nullopt, {Event::scan_ends});
        return std::nullopt;
    }

    Checks find_checks() const {
        const auto call = watch.call({});
        Checks checks;
        const auto local = watch.show({{"checks", checks}});
        watch.before({Event::scan_for_white});
        checks.on_white = scan(Side::white);
        watch.before({Event::scan_for_black});
        checks.on_black = scan(Side::black);
        watch.returns(checks, {Event::done});
        return checks;
    }
};

inline Checks Puzzle::solve(const Position& position) {
    return Scanner<>{position.squares}.find_checks();
}

}  // namespace jumpboard::check_the_check
