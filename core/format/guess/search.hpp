// Searches for the likeliest shape that reads every sample, which is about the smallest.
#pragma once

#include <span>

#include "format/guess/layout.hpp"

namespace jumpboard::format::guess {

/// No sample is empty. The work is bounded, and at worst the shape is lines until the end.
Shape find_shape(std::span<const Sample> samples);

}  // namespace jumpboard::format::guess
