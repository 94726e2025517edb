// The game: dealing numbers, and finding a jolly order for a hint.
#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "puzzles/jolly-jumpers/solver.hpp"

namespace jumpboard::jolly_jumpers {
namespace {

/// Finding an order takes exponential time, and is quick up to here.
constexpr std::size_t longest_game = 12;

/// Backtracking. Each place first tries the number that is there, so the start changes least.
bool arrange(std::vector<std::int64_t>& values, std::size_t place, unsigned used_jumps) {
    if (place == values.size()) {
        return true;
    }
    for (std::size_t other = place; other < values.size(); ++other) {
        const auto tried = std::span(values).subspan(place, other - place);
        const std::uint64_t jump = place == 0 ? 0 : difference(values[place - 1], values[other]);
        const bool fits =
            place == 0 || (jump > 0 && jump < values.size() && (used_jumps >> jump & 1U) == 0);
        if (!fits || std::ranges::find(tried, values[other]) != tried.end()) {
            continue;
        }

        std::swap(values[place], values[other]);
        if (arrange(values, place + 1, used_jumps | (1U << jump))) {
            return true;
        }
        std::swap(values[place], values[other]);
    }
    return false;
}

Numbers jolly_order(Numbers numbers) {
    if (numbers.values.size() > longest_game) {
        refuse(concat("The game takes at most ", longest_game, " numbers."));
    }
    if (!arrange(numbers.values, 0, 0)) {
        refuse("These numbers are not jolly in any order.");
    }
    return numbers;
}

}  // namespace

Numbers scramble(const Numbers& numbers) {
    Numbers scrambled = jolly_order(numbers);
    Random random(scrambled.values.size());
    for (int tries = 0; tries < 100; ++tries) {
        random.shuffle(scrambled.values);
        if (Puzzle::solve(scrambled).bad_jump) {
            return scrambled;
        }
    }
    refuse("These numbers are jolly in every order, so there is nothing to find.");
}

Standing assess(const Numbers& numbers) {
    return {Puzzle::explain(numbers, Puzzle::solve(numbers), {}), jolly_order(numbers)};
}

Numbers Puzzle::deal(Random& random, Level level) {
    constexpr std::array lengths = {5, 7, 9};
    std::vector<std::int64_t> jumps(lengths[static_cast<int>(level)] - 1);
    std::iota(jumps.begin(), jumps.end(), 1);
    while (true) {
        random.shuffle(jumps);
        Numbers numbers{{random.between(1, 12)}};
        for (const std::int64_t jump : jumps) {
            const std::int64_t next = numbers.values.back() + (random.chance(50) ? jump : -jump);
            if (next > 0 && std::ranges::find(numbers.values, next) == numbers.values.end()) {
                numbers.values.push_back(next);
            }
        }
        if (numbers.values.size() == jumps.size() + 1) {
            return numbers;
        }
    }
}

}  // namespace jumpboard::jolly_jumpers
