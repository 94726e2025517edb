// Guesses the pattern of a text from some examples.
#pragma once

#include <string>
#include <string_view>

#include "format/guess/columns.hpp"

namespace jumpboard::format::guess {

/// With a backslash before each of these signs.
std::string escaped(std::string_view text, std::string_view signs);

/// It matches every word of the column, and has no sign that they lack.
std::string pattern_of(const Column& column);

}  // namespace jumpboard::format::guess
