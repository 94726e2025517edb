// What the page says and draws about an answer, and the edits that need the rules.
#include <algorithm>
#include <cstdint>
#include <string>

#include "puzzles/jolly-jumpers/solver.hpp"
#include "text/source.hpp"

namespace jumpboard::jolly_jumpers {
namespace {

std::string describe_jolly(std::size_t jumps) {
    if (jumps == 0) {
        return "With no jump to make, nothing is missing: the sequence is jolly.";
    }
    return jumps == 1 ? "The only difference is 1, as it should be."
                      : concat("Each difference from 1 to ", jumps, " occurs exactly once.");
}

std::string describe_fault(const Numbers& numbers, const Evidence& evidence, int jump) {
    const auto& first_jumps = evidence.first_jumps;
    const auto missing = std::ranges::find(first_jumps, -1) - first_jumps.begin() + 1;

    const int slot = evidence.slots[jump];
    if (slot == 0) {
        const std::int64_t from = numbers.values[jump];
        const std::int64_t to = numbers.values[jump + 1];
        return concat("The jump from ", from, " to ", to, " has difference ", difference(from, to),
                      first_jumps.size() == 1 ? ", not " : ", outside 1 to ", first_jumps.size(),
                      ", and ", missing, " never occurs.");
    }

    const auto times = std::ranges::count(evidence.slots, slot);
    return concat("Difference ", slot, " occurs ", times == 2 ? "twice" : concat(times, " times"),
                  ", and ", missing, " never.");
}

}  // namespace

Outcome Puzzle::outcome(const Answer& answer) {
    return {answer.bad_jump ? "Not jolly" : "Jolly", !answer.bad_jump};
}

Evidence Puzzle::explain(const Numbers& numbers, const Answer& answer, Focus /*focus*/) {
    const auto& values = numbers.values;
    Evidence evidence{.jolly = !answer.bad_jump, .first_jumps = answer.first_jumps};
    for (std::size_t index = 1; index < values.size(); ++index) {
        const std::uint64_t size = difference(values[index - 1], values[index]);
        evidence.slots.push_back(size < values.size() ? static_cast<int>(size) : 0);
    }
    evidence.summary = answer.bad_jump ? describe_fault(numbers, evidence, *answer.bad_jump)
                                       : describe_jolly(evidence.slots.size());
    return evidence;
}

Review Puzzle::review(const Numbers& numbers, const Answer& answer,
                      const Comparison& /*comparison*/) {
    return {explain(numbers, answer, {}).summary};
}

Numbers Puzzle::new_case() {
    return {{1, 3, 2}};
}

Numbers parse_number(const std::string& typed) {
    const Source source(typed);
    Reader reader(source.text(), {});
    try {
        return {{reader.integer(reader.line(), "a whole number")}};
    } catch (const ReadError& error) {
        refuse(error.message);
    }
}

}  // namespace jumpboard::jolly_jumpers
