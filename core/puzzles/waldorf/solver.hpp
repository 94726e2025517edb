// Tries start squares in reading order, so the first fit is the topmost, then the leftmost.
// sweep.hpp takes over for grids far past the judge's size.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "judge/puzzle.hpp"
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
    [[nodiscard]] int step_of(Direction way) const { return (way.down * stride_) + way.right; }

    void lay_out(const Letters& letters);
    [[nodiscard]] std::optional<Placement> find_by_blocks(std::string_view word) const;

    /// The grid in lower case, with a border that no word can cross, so no bounds need checking.
    std::vector<char> cells_;
    int stride_ = 0;
    int margin_ = 0;
    std::vector<std::optional<Placement>> found_;
};

}  // namespace jumpboard::waldorf
