// Finding a program's mistakes. Each function has a source file of its own name.
#pragma once

#include <vector>

#include "judge/puzzle.hpp"
#include "puzzles/check-the-check/position.hpp"

namespace jumpboard::check_the_check {

Review review(const Position& position, const Attempt& attempt);
std::vector<Trap<Position>> traps();
std::vector<Position> generate(Random& random, Kind kind, const Judge& judge);
void shrink(const Position& position, Variants<Position>& variants);

}  // namespace jumpboard::check_the_check
