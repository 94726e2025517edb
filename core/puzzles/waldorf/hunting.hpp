// Finding a program's mistakes. Each function has a source file of its own name.
#pragma once

#include <vector>

#include "judge/puzzle.hpp"
#include "puzzles/waldorf/word_search.hpp"

namespace jumpboard::waldorf {

Review review(const WordSearch& search, const Attempt& attempt);
std::vector<Trap<WordSearch>> traps();
std::vector<WordSearch> generate(Random& random, Kind kind, const Judge& judge);
void shrink(const WordSearch& search, Variants<WordSearch>& variants);

}  // namespace jumpboard::waldorf
