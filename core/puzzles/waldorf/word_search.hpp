// A grid of letters with its words, and a word's place in it.
#pragma once

#include "grid/grid.hpp"
#include "grid/ray.hpp"
#include "text/ascii.hpp"
#include "text/string_list.hpp"

namespace jumpboard::waldorf {

using Letters = Grid<char>;

/// Letters keep their case, though the search ignores it.
struct WordSearch {
    Letters letters;
    StringList words;

    bool operator==(const WordSearch&) const = default;

    static void fields(auto& self, auto& field) {
        field("letters", self.letters);
        field("words", self.words);
    }
};

struct Placement {
    Cell start;
    Direction direction;

    bool operator==(const Placement&) const = default;

    static void fields(auto& self, auto& field) {
        field("start", self.start);
        field("direction", self.direction);
    }
};

/// How many letters of a word that is not empty can be read from this place.
inline int matched_letters(const Letters& letters, std::string_view word, Placement placement) {
    const auto matches = [&](Cell cell, int index) {
        return to_lower(letters[cell]) == to_lower(word[index]);
    };
    const Ray rest{placement.start, placement.direction, static_cast<int>(word.size()) - 1};
    return matches(placement.start, 0) ? 1 + walk(letters, rest, matches) : 0;
}

inline bool fits(const Letters& letters, std::string_view word, Placement placement) {
    const int length = static_cast<int>(word.size());
    return letters.contains(placement.start + (placement.direction * (length - 1))) &&
           matched_letters(letters, word, placement) == length;
}

}  // namespace jumpboard::waldorf
