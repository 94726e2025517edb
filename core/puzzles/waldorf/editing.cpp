#include "puzzles/waldorf/editing.hpp"

#include <algorithm>

#include "text/diagnostic.hpp"
#include "text/limits.hpp"

namespace jumpboard::waldorf {
namespace {

constexpr char filler = 'x';

}  // namespace

WordSearch starter() {
    WordSearch search{.letters = Letters(5, 5, filler), .words = {"word"}};
    std::ranges::copy(search.words[0], search.letters.values().begin());
    return search;
}

WordSearch resize(const Resize& request) {
    if (std::min(request.rows, request.columns) < 1 ||
        std::max(request.rows, request.columns) > most_squares_a_side) {
        refuse(phrase("A grid has 1 to ", most_squares_a_side, " letters a side."));
    }

    const Letters& old = request.search.letters;
    Letters letters(request.rows, request.columns);
    for (const Cell cell : letters.cells()) {
        letters[cell] = old.contains(cell) ? old[cell] : filler;
    }
    return {letters, request.search.words};
}

}  // namespace jumpboard::waldorf
