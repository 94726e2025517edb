#include "puzzles/waldorf/solver.hpp"

#include <algorithm>

#include "puzzles/waldorf/sweep.hpp"

namespace jumpboard::waldorf {
namespace {

constexpr Assumption absent =
    outside_statement("A word that is not in the grid", "it gets \"not found\"");

constexpr int largest_side_for_blocks = 64;
constexpr int most_words_for_blocks = 100;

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

const std::vector<std::optional<Placement>>& Solver::find_words(const WordSearch& search) {
    const int side = std::max(search.letters.rows(), search.letters.columns());
    if (side > largest_side_for_blocks || search.words.size() > most_words_for_blocks) {
        found_ = sweep_for_words(search);
        return found_;
    }
    blocks_.lay_out(search.letters);
    found_.clear();
    for (const std::string_view word : search.words) {
        found_.push_back(blocks_.find(word));
    }
    return found_;
}

Outcome Solver::answer(const WordSearch& search, AnswerSheet& sheet) {
    bool all_found = true;
    for (int index = 0; const std::optional<Placement>& found : find_words(search)) {
        print_start(found, sheet.output);
        if (!found) {
            sheet.note(absent, index);
            all_found = false;
        }
        ++index;
    }
    return {all_found ? "all found" : "word missing", all_found};
}

}  // namespace jumpboard::waldorf
