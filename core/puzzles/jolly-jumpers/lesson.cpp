// The trace that Watch shows.
#include <string>

#include "puzzle/recorder.hpp"
#include "puzzles/jolly-jumpers/solver.hpp"
#include "puzzles/jolly-jumpers/sorting.hpp"

namespace jumpboard::jolly_jumpers {
namespace {

struct Notation {
    static std::string of(const Difference& difference) { return concat(difference.size); }

    static std::string of(const Answer& answer) {
        return concat("{bad_jump: ", spelled<PlainNotation>(answer.bad_jump), '}');
    }
};

}  // namespace

/// Method 0 is sorting, and method 1 the table of flags.
Trace<Step> Puzzle::trace(const Numbers& numbers, int method) {
    const auto algorithm = [&](auto watch) -> std::string {
        if (method == 1) {
            return printed<Puzzle>(numbers, check_flags(numbers.values, watch));
        }
        return is_jolly(numbers.values, watch) ? "Jolly\n" : "Not jolly\n";
    };
    // The check recurses once a number, and must reach the end of the judge's longest list.
    return record<Step, Notation>(algorithm, {.depth = max_length + 1});
}

}  // namespace jumpboard::jolly_jumpers
