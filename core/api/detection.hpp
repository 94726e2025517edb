// Telling which puzzle a text is for.
#pragma once

#include <string_view>
#include <vector>

#include "text/source.hpp"

namespace jumpboard {

struct Detection {
    /// One id if the puzzle is known, several if the text could be for any of them.
    std::vector<std::string_view> candidates;

    /// Whether the one candidate reads the text, and is more than a last resort.
    bool clear = false;
};

Detection detect_puzzle(const Source& source);

}  // namespace jumpboard
