// Telling which puzzle a text is for.
#pragma once

#include <vector>

#include "judge/entry.hpp"
#include "text/source.hpp"

namespace jumpboard {

struct Detection {
    /// One entry if the puzzle is known, several if the text could be for any of them.
    std::vector<const Entry*> candidates;

    /// Whether the one candidate reads the text, and is more than a last resort.
    bool clear = false;
};

Detection detect(Catalog catalog, const Source& source);

}  // namespace jumpboard
