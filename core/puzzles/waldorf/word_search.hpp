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

/// Whether a word that is not empty can be read at this place.
inline bool fits(const Letters& letters, std::string_view word, Placement placement) {
    const auto matches = [&](Cell cell, int index) {
        return to_lower(letters[cell]) == to_lower(word[index]);
    };
    const Ray rest{placement.start, placement.direction, static_cast<int>(word.size()) - 1};
    return matches(placement.start, 0) && letters.contains(rest.at(rest.reach)) &&
           walk(letters, rest, matches) == rest.reach;
}

}  // namespace jumpboard::waldorf
