// The traces that Watch shows.
#include <algorithm>
#include <string>
#include <vector>

#include "puzzle/recorder.hpp"
#include "puzzles/wertyu/solver.hpp"

// Made from flaws.json by the build.
#include <flawed/wertyu.hpp>

namespace jumpboard::wertyu {
namespace {

struct Notation {
    static std::string of(const Table& table) {
        return concat('{', count_of(table.size() - std::ranges::count(table, 0), "key"), '}');
    }
};

using Watcher = Recorder<Step, Notation>::Watcher;

template <std::string (*Decode)(std::string, Watcher)>
Trace<Step> trace_line(const Typed& typed) {
    Trace<Step> trace = record<Step, Notation>([&](Watcher watch) {
        const std::string meant = Decode(upper_cased(typed.line), watch);
        return printed<Puzzle>(typed, in_typed_case(meant, typed.line));
    });
    for (Step& step : trace.steps) {
        if (step.event == Event::shifted) {
            step.key = find_key(typed.line[step.offset]).value_or(Cell());
        }
    }
    return trace;
}

}  // namespace

Trace<Step> Puzzle::trace(const Typed& typed, int /*method*/) {
    return trace_line<decode>(typed);
}

std::vector<WrongProgram<Typed, Step>> Puzzle::wrong_programs() {
    return {
        {"number-row-missing", trace_line<flawed::number_row_missing::decode>},
        {"letters-only", trace_line<flawed::letters_only::decode>},
    };
}

}  // namespace jumpboard::wertyu
