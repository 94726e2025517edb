// The product's own limits, far above any judge's.
#pragma once

#include <cstddef>

namespace jumpboard {

inline constexpr std::size_t max_input_bytes = std::size_t{64} * 1024 * 1024;
inline constexpr int max_squares_a_side = 4096;

}  // namespace jumpboard
