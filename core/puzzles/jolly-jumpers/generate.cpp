// Random numbers are almost never jolly, nor nearly so. Each sequence starts from a jolly set of
// jumps, and about half then get one flaw that some shortcut would overlook.
#include <algorithm>
#include <cstdlib>

#include "puzzles/jolly-jumpers/format.hpp"
#include "puzzles/jolly-jumpers/hunting.hpp"
#include "puzzles/jolly-jumpers/jumps.hpp"

namespace jumpboard::jolly_jumpers {
namespace {

using Jumps = std::vector<std::int64_t>;

/// Loops go wrong at their ends, and tables at their first and last slots.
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
    return longest_sequence - (random.chance(20) ? 1 : 0);
}

}  // namespace

std::vector<Numbers> generate(Random& random, Kind kind, const Judge& judge) {
    const Limits limits = limits_of(judge);
    constexpr std::array most_lines = {3, 12, 300, 12};
    const int most = std::min(limits.most_lines, most_lines[static_cast<int>(kind)]);

    std::vector<Numbers> sequences(random.between((most + 1) / 2, most));
    for (Numbers& numbers : sequences) {
        const int length = random_length(random, kind);
        const bool wide = kind == Kind::max || (kind == Kind::tricky && random.chance(40));
        const int largest = wide ? static_cast<int>(limits.largest_value) : 4 * length;
        numbers = random_sequence(random, length, largest);
    }
    return sequences;
}

}  // namespace jumpboard::jolly_jumpers
