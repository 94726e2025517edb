// Finds the boards in a text. A board may be a diagram, a FEN, or both.
#pragma once

#include <optional>
#include <string_view>

#include "puzzles/check-the-check/puzzle.hpp"

namespace jumpboard::check_the_check {

/// Where a run of boards stops.
struct Ending {
    std::optional<std::string_view> closing;  ///< the board of dots
    std::string_view last_line;
};

/// Reads up to the closing board, if there is one. A board's span has the diagram's lines in `rows`
/// and the FEN in `parts`.
Ending read_boards(Reader& reader, Cases<Position>& cases);

}  // namespace jumpboard::check_the_check
