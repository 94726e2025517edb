// Makes a word search from its words, for the game and for a user's own list.
#pragma once

#include "puzzles/waldorf/puzzle.hpp"

namespace jumpboard::waldorf {

/// Tries square grids a few times each, from `size` a side up. Refuses if none holds the words.
WordSearch hide(Random& random, const Strings& words, int size, Level level);

}  // namespace jumpboard::waldorf
