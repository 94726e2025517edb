// Tries start squares in reading order, so the first fit is the topmost, then the leftmost.
// Time: O(squares x the word's length) for each word.
#pragma once

#include <optional>
#include <string_view>

#include "puzzles/waldorf/puzzle.hpp"

namespace jumpboard::waldorf {

/// How many of a word's letters can be read from this place.
inline int matched_letters(const Letters& letters, std::string_view word, Placement placement) {
    Cell cell = placement.start;
    int matched = 0;
    while (matched < std::ssize(word) && letters.contains(cell) &&
           to_lower(letters[cell]) == to_lower(word[matched])) {
        cell = cell + placement.direction;
        ++matched;
    }
    return matched;
}

inline bool fits(const Letters& letters, std::string_view word, Placement placement) {
    return matched_letters(letters, word, placement) == std::ssize(word);
}

inline std::optional<Placement> find_word(const Letters& letters, std::string_view word,
                                          int index = 0, Watcher watch = {}) {
    watch({Event::word, index});
    for (const Cell start : letters.cells()) {
        if (to_lower(letters[start]) != to_lower(word.front())) {
            watch({Event::wrong_letter, index, {start}});
            continue;
        }

        watch({Event::first_letter, index, {start}, 1});
        for (const Direction direction : compass) {
            const Placement placement = {start, direction};
            const int matched = matched_letters(letters, word, placement);
            if (matched == std::ssize(word)) {
                watch({Event::found, index, placement, matched});
                return placement;
            }
            watch({Event::no_fit, index, placement, matched});
        }
    }
    watch({Event::absent, index});
    return std::nullopt;
}

inline Placements Puzzle::solve(const WordSearch& search, Watcher watch) {
    Placements placements(search.words.size());
    for (int index = 0; index < std::ssize(search.words); ++index) {
        placements[index] = find_word(search.letters, search.words[index], index, watch);
    }
    return placements;
}

}  // namespace jumpboard::waldorf
