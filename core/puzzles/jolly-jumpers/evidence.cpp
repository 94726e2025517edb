#include "puzzles/jolly-jumpers/evidence.hpp"

#include <algorithm>

#include "text/phrase.hpp"

namespace jumpboard::jolly_jumpers {
namespace {

std::string describe_jolly(std::size_t jumps) {
    if (jumps == 0) {
        return "With no jump to make, nothing is missing: the sequence is jolly.";
    }
    return jumps == 1 ? "The only difference is 1, as it should be."
                      : phrase("Each difference from 1 to ", jumps, " occurs exactly once.");
}

std::string describe_fault(const Numbers& numbers, const Evidence& evidence, int jump) {
    const auto& first_jumps = evidence.first_jumps;
    const auto missing = std::ranges::find(first_jumps, -1) - first_jumps.begin() + 1;

    const int slot = evidence.slots[jump];
    if (slot == 0) {
        const std::int64_t from = numbers.values[jump];
        const std::int64_t to = numbers.values[jump + 1];
        return phrase("The jump from ", from, " to ", to, " has difference ", difference(from, to),
                      first_jumps.size() == 1 ? ", not " : ", outside 1 to ", first_jumps.size(),
                      ", and ", missing, " never occurs.");
    }

    const auto times = std::ranges::count(evidence.slots, slot);
    return phrase("Difference ", slot, " occurs ", times == 2 ? "twice" : phrase(times, " times"),
                  ", and ", missing, " never.");
}

}  // namespace

Evidence explain(const Numbers& numbers, Focus /*focus*/) {
    const auto& values = numbers.values;
    const int jumps = std::max(static_cast<int>(values.size()) - 1, 0);
    Evidence evidence;
    evidence.first_jumps.assign(jumps, -1);

    int first_fault = -1;
    for (int jump = 0; jump < jumps; ++jump) {
        const std::uint64_t size = difference(values[jump], values[jump + 1]);
        const int slot = size < values.size() ? static_cast<int>(size) : 0;
        evidence.slots.push_back(slot);
        if (slot > 0 && evidence.first_jumps[slot - 1] < 0) {
            evidence.first_jumps[slot - 1] = jump;
        } else if (first_fault < 0) {
            first_fault = jump;
        }
    }

    evidence.jolly = first_fault < 0;
    evidence.summary =
        evidence.jolly ? describe_jolly(jumps) : describe_fault(numbers, evidence, first_fault);
    return evidence;
}

}  // namespace jumpboard::jolly_jumpers
