// The method of lists: pair the list with its own tail, take the differences, sort them, and check
// by recursion that they cover 1..n-1. Time: O(n log n). The check recurses once a number.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "puzzles/jolly-jumpers/puzzle.hpp"

namespace jumpboard::jolly_jumpers {

struct Difference {
    std::uint64_t size;
    int jump;  ///< where it came from

    auto operator<=>(const Difference&) const = default;
};

inline std::vector<Difference> differences(std::span<const std::int64_t> list, Watcher watch) {
    const std::span tail = list.empty() ? list : list.subspan(1);
    std::vector<Difference> result;
    for (int index = 0; index < std::ssize(tail); ++index) {
        result.push_back({difference(list[index], tail[index]), index});
        watch({Event::difference, index, index, result.back().size});
    }
    return result;
}

inline std::vector<Difference> sorted(std::vector<Difference> list, Watcher watch) {
    std::ranges::sort(list);
    for (int place = 0; place < std::ssize(list); ++place) {
        watch({Event::sorted, place, list[place].jump, list[place].size});
    }
    return list;
}

/// Whether the list is exactly `low`, `low` + 1, ..., `high`.
inline bool covers(std::span<const Difference> list, int low, int high, Watcher watch) {
    if (low > high) {
        watch({Event::jolly});
        return true;
    }
    if (low > max_length) {
        throw GiveUp{};  // a longer list could overflow the call stack
    }

    const Difference head = list.front();
    if (std::cmp_not_equal(head.size, low)) {
        watch({Event::mismatch, low - 1, head.jump, head.size});
        return false;
    }
    watch({Event::match, low - 1, head.jump, head.size});
    return covers(list.subspan(1), low + 1, high, watch);
}

inline bool is_jolly_by_sorting(std::span<const std::int64_t> list, Watcher watch) {
    const int n = static_cast<int>(list.size());
    return covers(sorted(differences(list, watch), watch), 1, n - 1, watch);
}

}  // namespace jumpboard::jolly_jumpers
