// Which slot of 1..n-1 each jump fills.
#pragma once

#include <string>
#include <vector>

#include "judge/puzzle.hpp"
#include "puzzles/jolly-jumpers/numbers.hpp"

namespace jumpboard::jolly_jumpers {

struct Evidence {
    std::string summary;
    bool jolly = true;
    std::vector<int> slots;        ///< for each jump, its difference, or 0 if that is out of range
    std::vector<int> first_jumps;  ///< for each slot from 1, the first jump to fill it, or -1

    static void fields(auto& self, auto& field) {
        field("summary", self.summary);
        field("jolly", self.jolly);
        field("slots", self.slots);
        field("firstJumps", self.first_jumps);
    }
};

Evidence explain(const Numbers& numbers, Focus focus);

}  // namespace jumpboard::jolly_jumpers
