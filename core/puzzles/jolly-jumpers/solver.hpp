// There are n - 1 differences. If each is in 1..n-1 and none repeats, they are all of 1..n-1.
// Time and memory: O(n).
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "judge/puzzle.hpp"
#include "puzzles/jolly-jumpers/numbers.hpp"

namespace jumpboard::jolly_jumpers {

class Solver {
public:
    bool is_jolly(std::span<const std::int64_t> values);
    Outcome answer(const Numbers& numbers, AnswerSheet& sheet);

private:
    std::vector<std::uint8_t> seen_;
};

}  // namespace jumpboard::jolly_jumpers
