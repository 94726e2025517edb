// The edits that need to know the rules.
#pragma once

#include <string>

#include "puzzles/wertyu/keyboard.hpp"

namespace jumpboard::wertyu {

Typed starter();

/// What the hands type, one key too far right, for a plain line. Refuses a character that the
/// judge's input could never decode to.
Typed garble(const std::string& plain);

}  // namespace jumpboard::wertyu
