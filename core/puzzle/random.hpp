// Seeded random numbers that are the same on every compiler, unlike those of <random>'s
// distributions. Draw one number a statement, because compilers evaluate a call's arguments in
// different orders.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace jumpboard {

/// SplitMix64.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        state_ += 0x9E3779B97F4A7C15;
        std::uint64_t mixed = state_;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31U);
    }

    /// From `low` to `high`, both included.
    int between(int low, int high) {
        const auto choices = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
        return static_cast<int>(low + static_cast<std::int64_t>(next() % choices));
    }

    /// From 0 to `count` - 1.
    int below(int count) { return between(0, count - 1); }

    bool chance(int percent) { return below(100) < percent; }

    /// One item of a list that is not empty.
    auto pick(const auto& items) { return items[below(static_cast<int>(std::size(items)))]; }

    void shuffle(auto& items) {
        for (int last = static_cast<int>(std::size(items)) - 1; last > 0; --last) {
            std::swap(items[last], items[below(last + 1)]);
        }
    }

private:
    std::uint64_t state_;
};

}  // namespace jumpboard
