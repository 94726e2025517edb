// Telling which puzzle a text is for.
#pragma once

#include <optional>

#include "api/solving.hpp"
#include "text/source.hpp"

namespace jumpboard {

struct Detection : api::Detected {
    /// For a text that fits no puzzle: its first error when read as the one candidate, the nearest.
    std::optional<Diagnostic> misfit;
};

Detection detect_puzzle(const Source& source);

}  // namespace jumpboard
