// A word search as a worksheet or another course lays it out, rather than as the judge does.
#pragma once

#include <string_view>

#include "puzzles/waldorf/puzzle.hpp"

namespace jumpboard::waldorf {

/// Finds the grid by its shape, and takes the words from above or below it. Any numbers must be
/// the grid's sizes or the number of words.
Located<WordSearch> read_sheet(Reader& reader);

Resemblance resemblance_to_sheet(std::string_view text);

}  // namespace jumpboard::waldorf
