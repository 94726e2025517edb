// The edits that need to know the rules.
#pragma once

#include "puzzles/waldorf/word_search.hpp"

namespace jumpboard::waldorf {

WordSearch starter();

struct Resize {
    WordSearch search;
    int rows = 0;
    int columns = 0;

    static void fields(auto& self, auto& field) {
        field("search", self.search);
        field("rows", self.rows);
        field("columns", self.columns);
    }
};

/// Grows or crops the grid at its bottom and right. A grid has no blanks, so new cells get an x.
WordSearch resize(const Resize& request);

}  // namespace jumpboard::waldorf
