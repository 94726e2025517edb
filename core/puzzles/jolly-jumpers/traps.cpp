#include "puzzles/jolly-jumpers/format.hpp"
#include "puzzles/jolly-jumpers/hunting.hpp"
#include "puzzles/jolly-jumpers/jumps.hpp"

namespace jumpboard::jolly_jumpers {
namespace {

std::vector<Numbers> longest_pair() {
    std::vector<std::int64_t> jumps = rising_jumps(longest_sequence - 1);
    const Numbers jolly = zigzag(0, jumps);
    jumps.back() = longest_sequence;
    return {jolly, zigzag(0, jumps)};
}

std::vector<Numbers> lines(std::initializer_list<std::vector<std::int64_t>> sequences) {
    std::vector<Numbers> all;
    for (const auto& values : sequences) {
        all.push_back({values});
    }
    return all;
}

}  // namespace

std::vector<Trap<Numbers>> traps() {
    return {
        // Wrong in every way, so that only a slip of wording can fail it.
        {"The exact words", "The judge wants \"Not jolly\", with a small j.", lines({{1, 5, 1}})},
        {"One number", "A single number has no difference to miss, so it is jolly.", lines({{-7}})},
        {"The first number is the count",
         "Each line starts with n, which is no part of the sequence.", lines({{10, 11, 13}})},
        {"Any order, up or down", "Differences count by their size, and may come in any order.",
         lines({{0, 2, 6, 5, 8}, {-1, -4, -2, -3}})},
        {"The right sum", "Differences can add up to 1 + ... + (n - 1) and still repeat.",
         lines({{0, 2, 4, 6}})},
        {"Zero and n", "A difference of 0 or of n is out of range, though it repeats nothing.",
         lines({{4, 4, 6}, {1, 2, 5}, {1, 3}})},
        {"The last jump", "The last pair counts as much as the first.", lines({{1, 4, 2, 4}})},
        {"Read the whole line", "Even once the answer is known, the rest of the line must be read.",
         lines({{1, 9, 2, 1, 2}, {3, 4}})},
        {"Stale flags", "The differences that one line has seen must be forgotten for the next.",
         lines({{0, 1, 3}, {0, 1, 2}, {5, 7, 6}})},
        {"A huge difference", "Check that a difference is in range before you use it as an index.",
         lines({{-1'000'000'000, 1'000'000'000}, {0, 65'537}})},
        {"Large neighbours", "A short or a float cannot tell these two values apart.",
         lines({{999'999'999, 1'000'000'000}, {32'767, 32'768}})},
        {"Three thousand numbers",
         "The longest line needs room for 3000 values and the difference 2999.", longest_pair()},
    };
}

}  // namespace jumpboard::jolly_jumpers
