#include "puzzles/waldorf/solver.hpp"

namespace jumpboard::waldorf {
namespace {

constexpr Assumption absent =
    outside_statement("A word that is not in the grid", "it gets \"not found\"");

}  // namespace

std::optional<Placement> find_word(const Letters& letters, std::string_view word) {
    for (const Cell start : letters.cells()) {
        if (to_lower(letters[start]) != to_lower(word.front())) {
            continue;
        }
        for (const Direction direction : compass) {
            if (fits(letters, word, {start, direction})) {
                return Placement{start, direction};
            }
        }
    }
    return std::nullopt;
}

void print_start(const std::optional<Placement>& found, Writer& output) {
    if (found) {
        output << found->start << '\n';
    } else {
        output << "not found\n";
    }
}

Outcome Solver::answer(const WordSearch& search, AnswerSheet& sheet) {
    bool all_found = true;
    for (int index = 0; index < search.words.size(); ++index) {
        const std::optional<Placement> found = find_word(search.letters, search.words[index]);
        print_start(found, sheet.output);
        if (!found) {
            sheet.note(absent, index);
            all_found = false;
        }
    }
    return {all_found ? "all found" : "word missing", all_found};
}

}  // namespace jumpboard::waldorf
