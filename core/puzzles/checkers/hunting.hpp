// Finding a program's mistakes. Each function has a source file of its own name.
#pragma once

#include <vector>

#include "judge/puzzle.hpp"
#include "puzzles/checkers/board.hpp"

namespace jumpboard::checkers {

Review review(const Board& board, const Attempt& attempt);
std::vector<Trap<Board>> traps();
std::vector<Board> generate(Random& random, Kind kind, const Judge& judge);
void shrink(const Board& board, Variants<Board>& variants);

}  // namespace jumpboard::checkers
