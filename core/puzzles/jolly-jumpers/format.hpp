// The judge's text: one sequence a line, n and then n numbers.
#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "judge/puzzle.hpp"
#include "puzzles/jolly-jumpers/numbers.hpp"

namespace jumpboard::jolly_jumpers {

inline constexpr std::array judges = {
    Judge{"UVa 10038", "uva10038 10038"},
    Judge{"Kattis", "jollyjumpers"},
};

inline constexpr int longest_sequence = 3000;

struct Limits {
    std::int64_t largest_value;
    int most_lines;
};

/// UVa bounds no value; past 10^9, right solutions that use `int` could overflow.
inline Limits limits_of(const Judge& judge) {
    if (&judge == &judges[1]) {
        return {.largest_value = 300'000, .most_lines = 10};
    }
    return {.largest_value = 1'000'000'000, .most_lines = std::numeric_limits<int>::max()};
}

void read(Reader& reader, const Judge& judge, Sink<Numbers>& sink);
void print(const Numbers& numbers, Writer& writer);
Likeness detect(std::string_view start);

}  // namespace jumpboard::jolly_jumpers
