// Telling which puzzle a text is for.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "text/language.hpp"
#include "text/source.hpp"

namespace jumpboard {

struct Detection {
    /// One id if the puzzle is known, several if the text could be for any of them.
    std::vector<std::string_view> candidates;

    bool readable = false;  ///< the one candidate reads the text, and resembles it enough
    bool clear = false;     ///< it is readable, and the resemblance is more than weak

    /// For a text that fits no puzzle: its first error when read as the nearest one.
    std::optional<Diagnostic> misfit;

    /// Set if the text is a program. There is then no candidate.
    std::optional<Language> language;
};

Detection detect_puzzle(const Source& source);

}  // namespace jumpboard
