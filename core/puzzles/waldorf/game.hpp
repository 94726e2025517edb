// The game: drag across the words. Also builds word searches.
#pragma once

#include <string>
#include <vector>

#include "judge/testing.hpp"
#include "puzzles/waldorf/word_search.hpp"

namespace jumpboard::waldorf {

struct Stroke {
    WordSearch search;
    Cell from;
    Cell to;

    static void fields(auto& self, auto& field) {
        field("search", self.search);
        field("from", self.from);
        field("to", self.to);
    }
};

struct Claim {
    int word = 0;
    Placement placement;

    static void fields(auto& self, auto& field) {
        field("word", self.word);
        field("placement", self.placement);
    }
};

/// The words that a stroke covers, drawn from either end. Refuses a stroke that covers none.
std::vector<Claim> claim(const Stroke& stroke);

struct WordList {
    std::string words;  ///< one a line, or with commas between them
    int seed = 0;
    Level level = Level::medium;  ///< how many directions are used

    static void fields(auto& self, auto& field) {
        field("words", self.words);
        field("seed", self.seed);
        field("level", self.level);
    }
};

/// Hides the words in a small square grid.
WordSearch build(const WordList& list);

WordSearch deal(Random& random, Level level);

}  // namespace jumpboard::waldorf
