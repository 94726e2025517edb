// Guesses the pattern of a text from some examples.
#pragma once

#include <string>

#include "format/guess/columns.hpp"

namespace jumpboard::format::guess {

/// It matches every word of the column, and has no sign that they lack.
std::string pattern_of(const Column& column);

}  // namespace jumpboard::format::guess
