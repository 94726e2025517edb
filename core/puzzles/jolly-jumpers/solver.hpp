// The table of flags. There are n - 1 differences. If each is in 1..n-1 and none repeats, they
// are all of 1..n-1. Time and memory: O(n). sorting.hpp has another method.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "puzzles/jolly-jumpers/puzzle.hpp"

namespace jumpboard::jolly_jumpers {

inline Answer Puzzle::solve(const Numbers& numbers, Watcher watch) {
    const std::vector<std::int64_t>& values = numbers.values;
    const int jumps = std::max(static_cast<int>(values.size()) - 1, 0);

    // A flag remembers which jump set it. The loop goes on past a bad jump to find what is missing.
    constexpr int unset = -1;
    std::vector<int> flags(jumps, unset);
    std::optional<int> bad_jump;

    for (int jump = 0; jump < jumps; ++jump) {
        const std::uint64_t size = difference(values[jump], values[jump + 1]);
        const bool in_range = size >= 1 && size < values.size();
        if (in_range && flags[size - 1] == unset) {
            flags[size - 1] = jump;
            watch({Event::flagged, jump, jump, size});
        } else if (!bad_jump) {
            bad_jump = jump;
            watch({Event::rejected, jump, jump, size});
        }
    }

    if (!bad_jump) {
        watch({Event::jolly});
    }
    return {std::move(flags), bad_jump};
}

}  // namespace jumpboard::jolly_jumpers
