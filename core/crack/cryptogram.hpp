// The part of a cipher text that the search looks at.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "text/ascii.hpp"

namespace jumpboard::crack {

struct Cryptogram {
    /// The distinct words, in lower case and with their apostrophes. Counting repeats would push
    /// the search to turn a frequent name into a known word.
    Strings words;

    /// The indexes of words that follow one another with only white space between.
    std::set<std::pair<int, int>> neighbours;

    /// The letters of the whole text, each once, in alphabetical order.
    std::string alphabet;

    int letter_count = 0;  ///< in `words`

    /// A run of letters was too long to be a word, as in a text that has lost its spaces.
    bool has_endless_word = false;
};

/// From a long text, takes the first words, and after those only words with a rare letter. This
/// limits the time of the search.
Cryptogram read_cryptogram(std::string_view text);

}  // namespace jumpboard::crack
