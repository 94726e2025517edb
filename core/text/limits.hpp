// The product's own limits, far above any judge's.
#pragma once

#include <cstddef>

namespace jumpboard {

inline constexpr std::size_t most_input_bytes = std::size_t{64} * 1024 * 1024;
inline constexpr int most_squares_a_side = 4096;

}  // namespace jumpboard
