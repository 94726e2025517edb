#include "puzzles/waldorf/lesson.hpp"

#include "puzzles/waldorf/solver.hpp"

namespace jumpboard::waldorf {
namespace {

/// The solver's search with no shortcut: it looks at every square, and walks every direction.
std::optional<Placement> search_slowly(const WordSearch& search, int index, Recorder<Step>& watch) {
    const std::string_view word = search.words[index];
    watch({Event::word, index});
    for (const Cell start : search.letters.cells()) {
        if (to_lower(search.letters[start]) != to_lower(word.front())) {
            watch({Event::wrong_letter, index, {start}});
            continue;
        }

        watch({Event::first_letter, index, {start}, 1});
        for (const Direction direction : compass) {
            const Placement placement{start, direction};
            const int matched = matched_letters(search.letters, word, placement);
            watch({matched == std::ssize(word) ? Event::found : Event::no_fit, index, placement,
                   matched});
            if (matched == std::ssize(word)) {
                return placement;
            }
        }
    }
    watch({Event::absent, index});
    return std::nullopt;
}

}  // namespace

Trace<Step> trace(const WordSearch& search, int /*method*/) {
    const auto algorithm = [&](Recorder<Step>& watch) {
        Writer answer;
        for (int index = 0; index < search.words.size(); ++index) {
            print_start(search_slowly(search, index, watch), answer);
        }
        return std::move(answer).take();
    };
    return Recorder<Step>::record(algorithm, 1'000'000);
}

}  // namespace jumpboard::waldorf
