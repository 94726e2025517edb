// Finding a program's mistakes. Each function has a source file of its own name.
#pragma once

#include <vector>

#include "judge/puzzle.hpp"
#include "puzzles/wertyu/keyboard.hpp"

namespace jumpboard::wertyu {

Review review(const Typed& typed, const Attempt& attempt);
std::vector<Trap<Typed>> traps();
std::vector<Typed> generate(Random& random, Kind kind, const Judge& judge);
void shrink(const Typed& typed, Variants<Typed>& variants);

}  // namespace jumpboard::wertyu
