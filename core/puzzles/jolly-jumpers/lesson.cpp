#include "puzzles/jolly-jumpers/lesson.hpp"

#include <algorithm>
#include <utility>

namespace jumpboard::jolly_jumpers {

Trace<Step> trace(const Numbers& numbers, int /*method*/) {
    const auto& values = numbers.values;
    return Recorder<Step>::record([&](Recorder<Step>& watch) {
        std::vector<std::pair<std::uint64_t, int>> differences;
        for (int jump = 0; jump + 1 < std::ssize(values); ++jump) {
            differences.emplace_back(difference(values[jump], values[jump + 1]), jump);
            watch({Event::difference, jump, jump, differences.back().first});
        }

        std::ranges::sort(differences);
        for (int place = 0; const auto& [size, jump] : differences) {
            watch({Event::sorted, place++, jump, size});
        }

        for (int place = 0; const auto& [size, jump] : differences) {
            const bool matches = std::cmp_equal(size, place + 1);
            watch({matches ? Event::match : Event::mismatch, place++, jump, size});
            if (!matches) {
                return "Not jolly\n";
            }
        }
        watch({Event::jolly});
        return "Jolly\n";
    });
}

}  // namespace jumpboard::jolly_jumpers
