// Finding a program's mistakes. Each function has a source file of its own name.
#pragma once

#include <vector>

#include "judge/puzzle.hpp"
#include "puzzles/jolly-jumpers/numbers.hpp"

namespace jumpboard::jolly_jumpers {

Review review(const Numbers& numbers, const Attempt& attempt);
std::vector<Trap<Numbers>> traps();
std::vector<Numbers> generate(Random& random, Kind kind, const Judge& judge);
void shrink(const Numbers& numbers, Variants<Numbers>& variants);

}  // namespace jumpboard::jolly_jumpers
