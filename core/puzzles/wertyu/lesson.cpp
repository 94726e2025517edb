// The trace that Watch shows.
#include <algorithm>
#include <string>

#include "puzzle/recorder.hpp"
#include "puzzles/wertyu/solver.hpp"

namespace jumpboard::wertyu {
namespace {

struct Notation {
    static std::string of(const Table& table) {
        return concat('{', count_of(table.size() - std::ranges::count(table, 0), "key"), '}');
    }
};

}  // namespace

Trace<Step> Puzzle::trace(const Typed& typed, int /*method*/) {
    Trace<Step> trace = record<Step, Notation>([&](auto watch) {
        const std::string meant = decode(upper_cased(typed.line), watch);
        return printed<Puzzle>(typed, in_typed_case(meant, typed.line));
    });
    for (Step& step : trace.steps) {
        if (step.event == Event::shifted) {
            step.key = find_key(typed.line[step.offset]).value_or(Cell());
        }
    }
    return trace;
}

}  // namespace jumpboard::wertyu
