// The traces that Watch shows.
#include <string>
#include <vector>

#include "puzzle/recorder.hpp"
#include "puzzles/jolly-jumpers/solver.hpp"
#include "puzzles/jolly-jumpers/sorting.hpp"

// Made from flaws.json by the build.
#include <flawed/jolly-jumpers.hpp>

namespace jumpboard::jolly_jumpers {
namespace {

struct Notation {
    /// Each copy of sorting.hpp has a Difference of its own.
    static std::string of(const auto& difference)
        requires requires { difference.jump; }
    {
        return concat(difference.size);
    }

    static std::string of(const Answer& answer) {
        return concat("{bad_jump: ", spelled<PlainNotation>(answer.bad_jump), '}');
    }
};

using Watcher = Recorder<Step, Notation>::Watcher;

template <bool (*IsJolly)(List, Watcher)>
Trace<Step> trace_lists(const Numbers& numbers) {
    const auto by_lists = [&](Watcher watch) {
        return IsJolly(numbers.values, watch) ? "Jolly\n" : "Not jolly\n";
    };
    // The check recurses once a number, and must reach the end of the judge's longest list.
    return record<Step, Notation>(by_lists, {.depth = max_length + 1});
}

template <Answer (*CheckFlags)(const std::vector<std::int64_t>&, Watcher)>
Trace<Step> trace_flags(const Numbers& numbers) {
    return record<Step, Notation>(
        [&](Watcher watch) { return printed<Puzzle>(numbers, CheckFlags(numbers.values, watch)); });
}

}  // namespace

/// Method 0 is sorting, and method 1 the table of flags.
Trace<Step> Puzzle::trace(const Numbers& numbers, int method) {
    return method == 1 ? trace_flags<check_flags>(numbers) : trace_lists<is_jolly>(numbers);
}

std::vector<WrongProgram<Numbers, Step>> Puzzle::wrong_programs() {
    return {
        {"repeats-allowed", trace_flags<flawed::repeats_allowed::check_flags>, 1},
        {"order-required", trace_lists<flawed::order_required::is_jolly>},
    };
}

}  // namespace jumpboard::jolly_jumpers
