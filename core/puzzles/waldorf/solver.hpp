// Tries start squares in reading order, so the first fit is the topmost, then the leftmost.
// block_search.hpp does the same sooner, and sweep.hpp takes over far past the judge's sizes.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "judge/puzzle.hpp"
#include "puzzles/waldorf/block_search.hpp"
#include "puzzles/waldorf/word_search.hpp"

namespace jumpboard::waldorf {

/// The plain search, one square at a time. Time: O(squares x the word's length).
std::optional<Placement> find_word(const Letters& letters, std::string_view word);

/// One line of the judge's output.
void print_start(const std::optional<Placement>& found, Writer& output);

class Solver {
public:
    /// The same as `find_word` for each word, but sooner. Valid until the next call.
    const std::vector<std::optional<Placement>>& find_words(const WordSearch& search);

    Outcome answer(const WordSearch& search, AnswerSheet& sheet);

private:
    BlockSearch blocks_;
    std::vector<std::optional<Placement>> found_;
};

}  // namespace jumpboard::waldorf
