// Ways to lay out checkers that one king can take, for the generator and the game.
#pragma once

#include <algorithm>

#include "puzzle/random.hpp"
#include "puzzles/checkers/board.hpp"

namespace jumpboard::checkers {

inline Cell random_playable(Random& random, int size) {
    while (true) {
        const int row = random.below(size);
        const int column = random.below(size);
        if ((row + column) % 2 == 1) {
            return {row, column};
        }
    }
}

/// Lays down a random chain of up to `jumps` jumps from `start`.
inline void lay_random_chain(Random& random, Squares& squares, Cell start, int jumps) {
    Cell here = start;
    for (; jumps > 0; --jumps) {
        auto directions = jump_directions;
        random.shuffle(directions);
        const auto open = std::ranges::find_if(directions, [&](Direction direction) {
            return squares.contains(landing(here, direction)) && squares[here + direction] == empty;
        });
        if (open == directions.end()) {
            break;
        }
        squares[here + *open] = checker;
        here = landing(here, *open);
    }
}

/// Lays down the loop of four checkers under `top`, if it fits on the board.
inline void lay_diamond(Squares& squares, Cell top) {
    if (top.column < 2 || !squares.contains(top + Direction{4, 2})) {
        return;
    }
    for (const Direction offset : {Direction{1, -1}, {1, 1}, {3, -1}, {3, 1}}) {
        squares[top + offset] = checker;
    }
}

/// Diamonds that touch at their corners and fill the board, with a king on square 1 4. Every
/// square has an even number of jumps, so the king can take them all.
inline Board full_board(int size) {
    Board board = empty_board(size);
    for (int row = 0; row < size; row += 4) {
        for (int column = 3; column < size; column += 4) {
            lay_diamond(board.squares, {row, column});
        }
    }
    board.squares[{0, 3}] = king;
    return board;
}

/// One long chain with no choices, which zigzags along the rows from a king on square 1 2.
inline Board snake_board(int size) {
    Board board = empty_board(size);
    Cell here = {0, 1};
    board.squares[here] = king;
    const auto jump = [&](Direction direction) {
        const bool fits = board.squares.contains(landing(here, direction));
        if (fits) {
            board.squares[here + direction] = checker;
            here = landing(here, direction);
        }
        return fits;
    };

    // Each band is two landing rows high. It ends on its lower row, and steps down to the next.
    for (int sideways = 1; jump({1, sideways}); sideways = -sideways) {
        while (board.squares.contains(here + Direction{0, 4 * sideways})) {
            jump({-1, sideways});
            jump({1, sideways});
        }
        if (!jump({1, -sideways})) {
            break;
        }
    }
    return board;
}

}  // namespace jumpboard::checkers
