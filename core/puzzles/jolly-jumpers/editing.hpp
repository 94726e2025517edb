// The edits that need to know the rules.
#pragma once

#include <string>

#include "puzzles/jolly-jumpers/numbers.hpp"

namespace jumpboard::jolly_jumpers {

Numbers starter();

/// A typed number as a sequence of one, or a refusal that says what is wrong with it.
Numbers parse_number(const std::string& typed);

}  // namespace jumpboard::jolly_jumpers
