#include <algorithm>

#include "puzzles/waldorf/hunting.hpp"
#include "puzzles/waldorf/solver.hpp"

namespace jumpboard::waldorf {
namespace {

bool starts_at(const Letters& letters, std::string_view word, Cell start) {
    return letters.contains(start) && std::ranges::any_of(compass, [&](Direction direction) {
               return fits(letters, word, {start, direction});
           });
}

std::string compare_starts(const Letters& letters, std::string_view word, Cell right,
                           const std::optional<Cell>& own) {
    if (!own) {
        return phrase(quoted(word), " starts on ", name_of(right), '.');
    }
    if (starts_at(letters, word, *own)) {
        return phrase(quoted(word), " does start on ", name_of(*own), ", but ", name_of(right),
                      " is ",
                      own->row == right.row ? "further left in the same row." : "higher up.");
    }

    return phrase(quoted(word), " cannot be read in a straight line from ", name_of(*own), '.',
                  slip_in(*own, [&](Cell cell) { return cell == right; }));
}

}  // namespace

Review review(const WordSearch& search, const Attempt& attempt) {
    Review result;
    for (int index = 0; index < search.words.size(); ++index) {
        std::string_view line = index < attempt.given.size() ? attempt.given[index] : "";
        result.squares.push_back(take_square(line));
    }

    if (attempt.line < search.words.size()) {
        const std::string_view word = search.words[attempt.line];
        if (const std::optional<Placement> right = find_word(search.letters, word)) {
            result.reason =
                compare_starts(search.letters, word, right->start, result.squares[attempt.line]);
        }
    }
    return result;
}

}  // namespace jumpboard::waldorf
