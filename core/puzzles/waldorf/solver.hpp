// Tries start squares in reading order, so the first fit is the topmost, then the leftmost.
#pragma once

#include <optional>
#include <string_view>

#include "judge/puzzle.hpp"
#include "puzzles/waldorf/word_search.hpp"

namespace jumpboard::waldorf {

std::optional<Placement> find_word(const Letters& letters, std::string_view word);

/// One line of the judge's output.
void print_start(const std::optional<Placement>& found, Writer& output);

struct Solver {
    static Outcome answer(const WordSearch& search, AnswerSheet& sheet);
};

}  // namespace jumpboard::waldorf
