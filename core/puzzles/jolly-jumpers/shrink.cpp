#include <algorithm>
#include <cstdlib>

#include "puzzles/jolly-jumpers/hunting.hpp"
#include "puzzles/jolly-jumpers/jumps.hpp"

namespace jumpboard::jolly_jumpers {
namespace {

/// Leaves out the largest of the sizes 1..n-1, and moves the larger ones down to match. A jolly
/// sequence stays jolly, and a flawed one keeps its kind of flaw.
Numbers without_largest_jumps(const Numbers& numbers, int count) {
    const auto& values = numbers.values;
    const std::int64_t length = std::ssize(values);
    Numbers shorter{{values.front()}};
    for (std::size_t index = 1; index < values.size(); ++index) {
        const std::int64_t step = values[index] - values[index - 1];
        std::int64_t size = std::abs(step);
        if (size < length - count || size >= length) {
            size -= size >= length ? count : 0;
            shorter.values.push_back(shorter.values.back() + (step < 0 ? -size : size));
        }
    }
    return shorter.values.size() < values.size() ? shorter : numbers;
}

Numbers shifted(Numbers numbers, std::size_t from, std::int64_t shift) {
    for (std::int64_t& value : std::span(numbers.values).subspan(from)) {
        value += shift;
    }
    return numbers;
}

}  // namespace

void shrink(const Numbers& numbers, Variants<Numbers>& variants) {
    const auto& values = numbers.values;
    const int length = static_cast<int>(values.size());
    const auto is_wide = [](std::int64_t value) { return value > INT32_MAX || value < INT32_MIN; };
    if (values.empty() || std::ranges::any_of(values, is_wide)) {
        return;
    }

    for (int count = length - 1; count > 0; count /= 2) {
        variants.offer([&] { return without_largest_jumps(numbers, count); });
    }
    // Taking numbers out of a long sequence only ever makes it plainly not jolly.
    constexpr int longest_to_thin_out = 64;
    const auto without = [&](int first, int count) {
        Numbers fewer = numbers;
        fewer.values.erase(fewer.values.begin() + first, fewer.values.begin() + first + count);
        return fewer;
    };
    if (length > longest_to_thin_out) {
        for (int count = length - 1; count > 0; count /= 2) {
            variants.offer([&] { return without(length - count, count); });
            variants.offer([&] { return without(0, count); });
        }
    } else {
        variants.offer_chunks(length, without);
    }

    // Bring the values toward 1, and the jumps that are too large toward n.
    const std::int64_t lowest = std::ranges::min(values);
    for (const std::int64_t share : {1, 2}) {
        variants.offer([&] { return shifted(numbers, 0, (1 - lowest) / share); });
    }
    for (int index = 1; index < length; ++index) {
        const std::int64_t step = values[index] - values[index - 1];
        const std::int64_t excess = step - std::clamp<std::int64_t>(step, -length, length);
        if (excess != 0) {
            variants.offer([&] { return shifted(numbers, index, -excess); });
            variants.offer([&] { return shifted(numbers, index, -excess / 2); });
        }
    }
}

}  // namespace jumpboard::jolly_jumpers
