// Sequences built from the sizes of their jumps, which is what the puzzle is about.
#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "puzzles/jolly-jumpers/numbers.hpp"

namespace jumpboard::jolly_jumpers {

/// 1, 2, ..., `count`.
inline std::vector<std::int64_t> rising_jumps(int count) {
    std::vector<std::int64_t> jumps(count);
    std::iota(jumps.begin(), jumps.end(), 1);
    return jumps;
}

/// Jumps back toward `start` each time, which keeps the values close to it.
inline Numbers zigzag(std::int64_t start, std::span<const std::int64_t> jumps) {
    Numbers numbers{{start}};
    for (const std::int64_t jump : jumps) {
        const std::int64_t last = numbers.values.back();
        numbers.values.push_back(last > start ? last - jump : last + jump);
    }
    return numbers;
}

}  // namespace jumpboard::jolly_jumpers
