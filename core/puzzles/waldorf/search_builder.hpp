// Turns the rows and words of a case, as they were typed, into a word search.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzles/waldorf/puzzle.hpp"

namespace jumpboard::waldorf {

/// What a list may have between a word's letters, as in "ice cream". The grid has only the letters.
inline constexpr std::string_view within_a_word = " \t-'.";

bool is_one_letter(std::string_view square);

/// A word as the grid has it: "StLouis" for "St. Louis", and "cafe" for "café". Fails at any other
/// character.
std::string letters_of(std::string_view word);

/// How many of the words are in the grid.
int count_found(const WordSearch& search);

/// Collects one case, in either layout. The case's parts are its words.
class SearchBuilder {
public:
    explicit SearchBuilder(Reader& reader) : reader_(reader) {}

    /// `claim` is the reason to expect so many columns: "the size line says".
    void add_row(std::string_view line, int columns, std::string_view claim);
    void add_word(std::string_view place);
    Located<WordSearch> finish(std::string_view text);

    [[nodiscard]] const Letters& letters() const { return search_.letters; }

private:
    void part_run_together_words();

    Reader& reader_;
    WordSearch search_;
    std::vector<std::string_view> rows_;
    std::vector<std::string_view> words_;
};

}  // namespace jumpboard::waldorf
