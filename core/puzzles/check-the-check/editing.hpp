// The edits that need to know the rules.
#pragma once

#include "puzzles/check-the-check/fen.hpp"
#include "puzzles/check-the-check/position.hpp"

namespace jumpboard::check_the_check {

/// The two kings alone: an empty board would end the input.
Position starter();

}  // namespace jumpboard::check_the_check
