// The judge's text: a count of cases; then for each a blank line, "m n", the grid, k and k words.
#pragma once

#include <array>

#include "judge/puzzle.hpp"
#include "puzzles/waldorf/word_search.hpp"

namespace jumpboard::waldorf {

inline constexpr std::array judges = {Judge{"UVa 10010", "uva10010 10010"}};

inline constexpr int longest_side = 50;
inline constexpr int most_words = 20;

bool is_letters(std::string_view line);

void read(Reader& reader, const Judge& judge, Sink<WordSearch>& sink);
void print(const WordSearch& search, Writer& writer);
Likeness detect(std::string_view start);

}  // namespace jumpboard::waldorf
