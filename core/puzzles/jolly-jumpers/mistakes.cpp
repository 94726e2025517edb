// The known mistakes, each as a small wrong solver.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <set>
#include <string>
#include <vector>

#include "puzzles/jolly-jumpers/solver.hpp"

namespace jumpboard::jolly_jumpers {
namespace {

constexpr Mistake stale = {"stale-flags", "Keep the old flags",
                           "Your program keeps its flags from the line before.",
                           "Clear the table of differences for each sequence.", Part::method};
constexpr Mistake one_number = {
    "one-number", "Refuse a single number", "Your program says that a single number is not jolly.",
    "With n = 1 no difference is needed, so none is missing.", Part::method};
constexpr Mistake signed_jumps = {"no-absolute-value", "Forget the absolute value",
                                  "Your program counts only the jumps that go one way.",
                                  "Take the absolute value of each difference.", Part::method};
constexpr Mistake sum_only = {
    "sum-only", "Check only the sum", "Your program checks only what the differences add up to.",
    "Differences can repeat and still have the right sum. Check that each occurs once.",
    Part::method};
constexpr Mistake repeats = {"repeats-allowed", "Allow repeats",
                             "Your program lets a difference occur twice.",
                             "Each of 1 to n - 1 must occur, so none can repeat.", Part::method};
constexpr Mistake no_range = {"range-not-checked", "Skip the range check",
                              "Your program accepts any differences, as long as they all differ.",
                              "Each difference must also be from 1 to n - 1.", Part::method};
constexpr Mistake zero = {"zero-allowed", "Allow a difference of 0",
                          "Your program accepts a difference of 0.",
                          "The smallest difference allowed is 1.", Part::method};
constexpr Mistake up_to_n = {"n-allowed", "Allow a difference of n",
                             "Your program accepts a difference of n.",
                             "The largest difference allowed is n - 1.", Part::method};
constexpr Mistake in_order = {"order-required", "Skip the sort",
                              "Your program wants the differences in order.",
                              "They may come in any order.", Part::method};
constexpr Mistake capital = {"capital-j", "Print \"Not Jolly\"",
                             "Your program prints \"Not Jolly\".",
                             "The judge wants \"Not jolly\", with a small j."};

using Steps = std::vector<std::int64_t>;

std::string verdict(bool jolly) {
    return jolly ? "Jolly\n" : "Not jolly\n";
}

/// From each number to the next, with its sign.
Steps steps_of(const Numbers& numbers) {
    Steps steps(numbers.values.size());
    std::adjacent_difference(numbers.values.begin(), numbers.values.end(), steps.begin());
    steps.erase(steps.begin());
    return steps;
}

Steps sizes_of(const Numbers& numbers) {
    Steps sizes = steps_of(numbers);
    for (std::int64_t& size : sizes) {
        size = std::abs(size);
    }
    return sizes;
}

bool all_within(const Steps& steps, std::int64_t low, std::int64_t high) {
    return std::ranges::all_of(steps,
                               [&](std::int64_t step) { return step >= low && step <= high; });
}

bool all_differ(const Steps& steps) {
    return std::set(steps.begin(), steps.end()).size() == steps.size();
}

bool is_jolly(const Steps& sizes) {
    return all_differ(sizes) && all_within(sizes, 1, std::ssize(sizes));
}

WrongSolver<Numbers> by_sizes(const Mistake& mistake, bool (*accepts)(const Steps& sizes)) {
    return case_by_case<Numbers>(
        mistake, [=](const Numbers& numbers) { return verdict(accepts(sizes_of(numbers))); });
}

/// A flag that is set already counts as a repeat.
template <bool StopsAtFault>
Strings with_stale_repeats(std::span<const Numbers> cases) {
    Strings answers;
    std::set<std::int64_t> seen;
    for (const Numbers& numbers : cases) {
        bool jolly = true;
        for (const std::int64_t size : sizes_of(numbers)) {
            if (jolly || !StopsAtFault) {
                jolly &= size >= 1 && size < std::ssize(numbers.values) && seen.insert(size).second;
            }
        }
        answers.push_back(verdict(jolly));
    }
    return answers;
}

/// Sets all flags first, and then looks whether those from 1 to n - 1 are set.
template <bool OnlyBelowN>
Strings with_stale_gaps(std::span<const Numbers> cases) {
    Strings answers;
    std::set<std::int64_t> seen;
    for (const Numbers& numbers : cases) {
        const auto n = std::ssize(numbers.values);
        for (const std::int64_t size : sizes_of(numbers)) {
            if (size < n || !OnlyBelowN) {
                seen.insert(size);
            }
        }
        answers.push_back(
            verdict(std::distance(seen.lower_bound(1), seen.lower_bound(n)) == n - 1));
    }
    return answers;
}

}  // namespace

std::vector<WrongSolver<Numbers>> Puzzle::wrong_solvers() {
    const auto one_way = [](int sign) {
        return case_by_case<Numbers>(signed_jumps, [=](const Numbers& numbers) {
            const auto goes_that_way = [=](std::int64_t step) { return sign * step > 0; };
            return verdict(is_jolly(sizes_of(numbers)) &&
                           std::ranges::all_of(steps_of(numbers), goes_that_way));
        });
    };
    return {
        {stale, with_stale_repeats<false>},
        {stale, with_stale_repeats<true>},
        {stale, with_stale_gaps<false>},
        {stale, with_stale_gaps<true>},
        one_way(1),
        one_way(-1),
        by_sizes(one_number, [](const Steps& sizes) { return !sizes.empty() && is_jolly(sizes); }),
        by_sizes(sum_only,
                 [](const Steps& sizes) {
                     const std::int64_t count = std::ssize(sizes);
                     return std::reduce(sizes.begin(), sizes.end()) == count * (count + 1) / 2;
                 }),
        by_sizes(repeats,
                 [](const Steps& sizes) { return all_within(sizes, 1, std::ssize(sizes)); }),
        by_sizes(no_range, all_differ),
        by_sizes(zero,
                 [](const Steps& sizes) {
                     return all_differ(sizes) && all_within(sizes, 0, std::ssize(sizes));
                 }),
        by_sizes(up_to_n,
                 [](const Steps& sizes) {
                     return all_differ(sizes) && all_within(sizes, 1, std::ssize(sizes) + 1);
                 }),
        by_sizes(
            in_order,
            [](const Steps& sizes) { return is_jolly(sizes) && std::ranges::is_sorted(sizes); }),
        by_sizes(in_order,
                 [](const Steps& sizes) {
                     return is_jolly(sizes) && std::ranges::is_sorted(sizes, std::greater());
                 }),
        case_by_case<Numbers>(capital,
                              [](const Numbers& numbers) {
                                  return is_jolly(sizes_of(numbers)) ? "Jolly\n" : "Not Jolly\n";
                              }),
    };
}

}  // namespace jumpboard::jolly_jumpers
