// The traces that Watch shows.
#include <string>
#include <vector>

#include "puzzle/recorder.hpp"
#include "puzzles/waldorf/solver.hpp"

// Made from flaws.json by the build.
#include <flawed/waldorf.hpp>

namespace jumpboard::waldorf {
namespace {

struct Notation {
    static std::string of(const Placement& placement) {
        return concat('(', name_of(placement.start), ") ", spelled_direction(placement.direction));
    }
};

using Watcher = Recorder<Step, Notation>::Watcher;

template <Placements (*FindAll)(const WordSearch&, Watcher)>
Trace<Step> trace_words(const WordSearch& search) {
    return record<Step, Notation>(
        [&](Watcher watch) { return printed<Puzzle>(search, FindAll(search, watch)); });
}

}  // namespace

Trace<Step> Puzzle::trace(const WordSearch& search, int /*method*/) {
    return trace_words<find_all>(search);
}

std::vector<WrongProgram<WordSearch, Step>> Puzzle::wrong_programs() {
    return {
        {"no-diagonals", trace_words<flawed::no_diagonals::find_all>},
        {"forward-only", trace_words<flawed::forward_only::find_all>},
    };
}

}  // namespace jumpboard::waldorf
