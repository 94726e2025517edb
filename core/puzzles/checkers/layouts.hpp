// Ways to lay out checkers that one king can take.
#pragma once

#include "judge/random.hpp"
#include "puzzles/checkers/board.hpp"

namespace jumpboard::checkers {

Cell random_playable(Random& random, int size);

/// Lays down a random chain of up to `jumps` jumps from `start`.
void lay_random_chain(Random& random, Squares& squares, Cell start, int jumps);

/// Lays down the loop of four checkers under `top`, if it fits on the board.
void lay_diamond(Squares& squares, Cell top);

/// Diamonds that touch at their corners and fill the board, with a king on square 1 4. Every
/// square has an even number of jumps, so the king can take them all.
Board full_board(int size);

/// One long chain with no choices, which zigzags along the rows from a king on square 1 2.
Board snake_board(int size);

}  // namespace jumpboard::checkers
