// Inputs that find a program's mistakes: traps, a generator and a shrinker.
//
// Random numbers are almost never jolly, nor nearly so. Each sequence starts from a jolly set of
// jumps, and about half then get one flaw that some shortcut would overlook.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <span>
#include <vector>

#include "puzzles/jolly-jumpers/puzzle.hpp"

namespace jumpboard::jolly_jumpers {
namespace {

using Jumps = std::vector<std::int64_t>;

/// 1, 2, ..., `count`.
Jumps rising_jumps(int count) {
    Jumps jumps(count);
    std::iota(jumps.begin(), jumps.end(), 1);
    return jumps;
}

/// Jumps back toward `start` each time, which keeps the values close to it.
Numbers zigzag(std::int64_t start, std::span<const std::int64_t> jumps) {
    Numbers numbers{{start}};
    for (const std::int64_t jump : jumps) {
        const std::int64_t last = numbers.values.back();
        numbers.values.push_back(last > start ? last - jump : last + jump);
    }
    return numbers;
}

std::vector<Numbers> longest_pair() {
    Jumps jumps = rising_jumps(max_length - 1);
    const Numbers jolly = zigzag(0, jumps);
    jumps.back() = max_length;
    return {jolly, zigzag(0, jumps)};
}

constexpr auto lines = cases_of<Numbers, std::vector<std::int64_t>>;

/// Picks a jump to spoil. It favours the first, the last, the smallest and the largest, where
/// off-by-one errors show.
int risky_place(Random& random, const Jumps& jumps) {
    const int last = static_cast<int>(jumps.size()) - 1;
    const auto place_of = [&](std::int64_t size) {
        return static_cast<int>(std::ranges::find(jumps, size) - jumps.begin());
    };
    const int anywhere = random.between(0, last);
    return random.pick(std::array{0, last, place_of(1), place_of(last + 1), anywhere, anywhere});
}

void add_flaw(Random& random, Jumps& jumps, int largest) {
    const int count = static_cast<int>(jumps.size());
    std::int64_t& jump = jumps[risky_place(random, jumps)];
    std::int64_t& other = jumps[random.below(count)];

    switch (random.below(9)) {
        case 0:
            jump = 0;
            break;
        case 1:  // just too large
            jump = count + 1;
            break;
        case 2:
            jump = other;
            break;
        case 3:  // the same sum
            ++jump;
            --other;
            break;
        case 4:  // the same exclusive or
            jump ^= 1;
            other ^= 1;
            break;
        case 5:  // the same in a narrow type, or modulo n
            jump += random.pick(std::array{256, 65'536, count, count + 1});
            break;
        case 6:  // all different and in a row, but from 0 or from 2
            for (const int shift = random.chance(50) ? 1 : -1; std::int64_t& each : jumps) {
                each += shift;
            }
            break;
        case 7:  // far outside any table
            jump = random.between(largest / 2, largest);
            break;
        default:
            jump += random.chance(50) ? 1 : -1;
    }
}

Numbers random_sequence(Random& random, int length, int largest) {
    Jumps jumps = rising_jumps(length - 1);
    if (random.chance(85)) {
        random.shuffle(jumps);
    }
    if (!jumps.empty() && random.chance(50)) {
        add_flaw(random, jumps, largest);
    }

    // Walk up or down at random, and slide the whole walk to anywhere that it fits.
    Numbers numbers{{0}};
    for (const std::int64_t jump : jumps) {
        const std::int64_t last = numbers.values.back();
        const bool up = std::abs(last) + jump > largest / 2 ? last < 0 : random.chance(50);
        numbers.values.push_back(up ? last + jump : last - jump);
    }
    const auto [low, high] = std::ranges::minmax(numbers.values);
    const std::int64_t anywhere = random.between(-largest, largest);
    const std::int64_t wanted =
        random.pick(std::array<std::int64_t, 5>{1 - low, 0, anywhere, largest, -largest});
    const std::int64_t shift = std::max(-largest - low, std::min(largest - high, wanted));
    for (std::int64_t& value : numbers.values) {
        value += shift;
    }
    return numbers;
}

int random_length(Random& random, Kind kind) {
    switch (kind) {
        case Kind::small:
            return random.between(1, 6);
        case Kind::random:
            return random.between(1, 40);
        case Kind::tricky:
            // Just past a word of bits, a byte, and the sizes that people guess for an array.
            return random.chance(92)
                       ? random.between(1, 9)
                       : random.pick(std::array{33, 34, 65, 66, 102, 129, 257, 258, 1002, 1026});
        case Kind::max:
            break;
    }
    return max_length - (random.chance(20) ? 1 : 0);
}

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

std::vector<Trap<Numbers>> Puzzle::traps() {
    return {
        // Wrong in every way, so that only a slip of wording can fail it.
        {"the-exact-words", "The exact words", "The judge wants \"Not jolly\", with a small j.",
         lines({{1, 5, 1}})},
        {"one-number", "One number", "A single number has no difference to miss, so it is jolly.",
         lines({{-7}})},
        {"the-first-number-is-the-count", "The first number is the count",
         "Each line starts with n, which is no part of the sequence.", lines({{10, 11, 13}})},
        {"any-order-up-or-down", "Any order, up or down",
         "Differences count by their size, and may come in any order.",
         lines({{0, 2, 6, 5, 8}, {-1, -4, -2, -3}})},
        {"the-right-sum", "The right sum",
         "Differences can add up to 1 + ... + (n - 1) and still repeat.", lines({{0, 2, 4, 6}})},
        {"zero-and-n", "Zero and n",
         "A difference of 0 or of n is out of range, though it repeats nothing.",
         lines({{4, 4, 6}, {1, 2, 5}, {1, 3}})},
        {"the-last-jump", "The last jump", "The last pair counts as much as the first.",
         lines({{1, 4, 2, 4}})},
        {"read-the-whole-line", "Read the whole line",
         "Even once the answer is known, the rest of the line must be read.",
         lines({{1, 9, 2, 1, 2}, {3, 4}})},
        {"stale-flags", "Stale flags",
         "The differences that one line has seen must be forgotten for the next.",
         lines({{0, 1, 3}, {0, 1, 2}, {5, 7, 6}})},
        {"a-huge-difference", "A huge difference",
         "Check that a difference is in range before you use it as an index.",
         lines({{-1'000'000'000, 1'000'000'000}, {0, 65'537}})},
        {"large-neighbours", "Large neighbours",
         "A short or a float cannot tell these two values apart.",
         lines({{999'999'999, 1'000'000'000}, {32'767, 32'768}})},
        {"three-thousand-numbers", "Three thousand numbers",
         "The longest line needs room for 3000 values and the difference 2999.", longest_pair()},
    };
}

std::vector<Numbers> Puzzle::generate(Random& random, Kind kind, const Judge& judge) {
    constexpr std::array max_lines = {3, 12, 300, 12};
    const int most = std::min(judge.max_lines, max_lines[static_cast<int>(kind)]);

    std::vector<Numbers> sequences(random.between((most + 1) / 2, most));
    for (Numbers& numbers : sequences) {
        const int length = random_length(random, kind);
        const bool wide = kind == Kind::max || (kind == Kind::tricky && random.chance(40));
        const int largest = wide ? static_cast<int>(judge.max_value) : 4 * length;
        numbers = random_sequence(random, length, largest);
    }
    return sequences;
}

/// Accepted programs index a table of about 4,000 flags without a check.
std::optional<std::string_view> Puzzle::make_ordinary(Numbers& numbers) {
    constexpr std::int64_t max_difference = 4000;
    const Numbers before = numbers;
    for (std::size_t index = 1; index < numbers.values.size(); ++index) {
        const std::int64_t from = before.values[index - 1];
        const std::int64_t to = before.values[index];
        const auto size = static_cast<std::int64_t>(
            std::min<std::uint64_t>(difference(from, to), max_difference));
        const std::int64_t last = numbers.values[index - 1];
        // Once a jump has been cut, the others go toward 0, which keeps the values legal.
        const bool is_cut = last != from || std::cmp_greater(difference(from, to), size);
        numbers.values[index] = is_cut ? last + (last > 0 ? -size : size) : to;
    }
    return numbers == before ? std::nullopt : std::optional("a difference above 4,000");
}

void Puzzle::shrink(const Numbers& numbers, Variants<Numbers>& variants) {
    const auto& values = numbers.values;
    const int length = static_cast<int>(values.size());
    const auto is_wide = [](std::int64_t value) { return value > INT32_MAX || value < INT32_MIN; };
    if (values.empty() || std::ranges::any_of(values, is_wide)) {
        return;
    }

    for (int count = length - 1; count > 0; count /= 2) {
        variants.offer([&] { return without_largest_jumps(numbers, count); });
    }
    // Taking numbers out of a long sequence only makes it obviously not jolly, so just its ends are
    // cut.
    constexpr int longest_to_thin_out = 64;
    const auto without = [&](int first, int count) {
        return Numbers{spliced(values, first, count)};
    };
    if (length > longest_to_thin_out) {
        variants.offer_ends(length, length - 1, without);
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
