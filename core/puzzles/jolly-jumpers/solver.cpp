#include "puzzles/jolly-jumpers/solver.hpp"

namespace jumpboard::jolly_jumpers {

bool Solver::is_jolly(std::span<const std::int64_t> values) {
    seen_.assign(values.size(), 0);
    for (std::size_t index = 1; index < values.size(); ++index) {
        const std::uint64_t jump = difference(values[index - 1], values[index]);
        if (jump == 0 || jump >= values.size() || seen_[jump] != 0) {
            return false;
        }
        seen_[jump] = 1;
    }
    return true;
}

Outcome Solver::answer(const Numbers& numbers, AnswerSheet& sheet) {
    const bool jolly = is_jolly(numbers.values);
    const std::string_view verdict = jolly ? "Jolly" : "Not jolly";
    sheet.output << verdict << '\n';
    return {verdict, jolly};
}

}  // namespace jumpboard::jolly_jumpers
