// One recursive function follows a path, and every piece is a few paths joined by `or`. A path has
// at most seven squares, which bounds the recursion.
#pragma once

#include <optional>

#include "puzzles/check-the-check/directions.hpp"
#include "puzzles/check-the-check/puzzle.hpp"

namespace jumpboard::check_the_check {

/// Asks whether the piece on one square checks the enemy king.
struct Attacker {
    const Squares& board;
    Cell from;
    Watcher watch;

    [[nodiscard]] bool path(Cell square, Next next) const {
        if (!board.contains(square)) {
            tell(Event::off_board, square);
            return false;
        }
        if (is_king(board[square]) && are_enemies(board[from], board[square])) {
            tell(Event::check, square);
            return true;
        }
        if (board[square] == empty) {
            tell(Event::empty_square, square);
            return path(next(square), next);
        }
        tell(Event::blocked, square);
        return false;
    }

    [[nodiscard]] bool slide(Next next) const { return path(next(from), next); }
    [[nodiscard]] bool step(Cell square) const { return path(square, never); }

    [[nodiscard]] bool rook() const {
        return slide(right) || slide(down) || slide(left) || slide(up);
    }

    [[nodiscard]] bool bishop() const {
        return slide(down_right) || slide(down_left) || slide(up_left) || slide(up_right);
    }

    [[nodiscard]] bool queen() const { return rook() || bishop(); }

    [[nodiscard]] bool pawn() const {
        const Cell ahead = side_of(board[from]) == Side::white ? up(from) : down(from);
        return step(left(ahead)) || step(right(ahead));
    }

    [[nodiscard]] bool knight() const {
        return step(right(down_right(from))) || step(down(down_right(from))) ||
               step(down(down_left(from))) || step(left(down_left(from))) ||
               step(left(up_left(from))) || step(up(up_left(from))) || step(up(up_right(from))) ||
               step(right(up_right(from)));
    }

    [[nodiscard]] bool king() const {
        return step(right(from)) || step(down_right(from)) || step(down(from)) ||
               step(down_left(from)) || step(left(from)) || step(up_left(from)) || step(up(from)) ||
               step(up_right(from));
    }

    [[nodiscard]] bool gives_check() const {
        tell(Event::piece, from);
        switch (to_lower(board[from])) {
            case 'p':
                return pawn();
            case 'n':
                return knight();
            case 'b':
                return bishop();
            case 'r':
                return rook();
            case 'q':
                return queen();
            default:
                return king();
        }
    }

    void tell(Event event, Cell square) const {
        if (square != nowhere) {
            watch({event, from, square, slides(board[from]) ? board_size - 1 : 1});
        }
    }
};

/// Scans the board, and stops at the first piece that checks this side's king.
inline std::optional<Cell> find_check(const Squares& board, Side side, Watcher watch) {
    for (const Cell square : board.cells()) {
        const bool is_enemy = board[square] != empty && side_of(board[square]) != side;
        if (is_enemy && Attacker{board, square, watch}.gives_check()) {
            return square;
        }
    }
    return std::nullopt;
}

inline Checks Puzzle::solve(const Position& position, Watcher watch) {
    Checks checks;
    checks.on_white = find_check(position.squares, Side::white, watch);
    checks.on_black = find_check(position.squares, Side::black, watch);
    watch({Event::done});
    return checks;
}

}  // namespace jumpboard::check_the_check
