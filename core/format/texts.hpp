// Makes texts that match a pattern.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "format/pattern.hpp"
#include "puzzle/random.hpp"

namespace jumpboard::format {

/// Which characters of an alphabet are used. With few of them, texts have more in common.
struct Letters {
    int count = 1;
    int offset = 0;
    int skew = 0;        ///< how often, in percent, the first of them is taken outright
    int stickiness = 0;  ///< how often, in percent, a character is the same as the one before it
    std::string favourites;  ///< are mostly taken, where the alphabet has them

    char pick(const std::string& alphabet, Random& random) const;
};

/// The text matches, and is as near to `length` as came easily.
std::string random_text(const Pattern& pattern, std::int64_t length, const Letters& letters,
                        Random& random);

/// Joins whole words or parts of them, and perhaps makes a slip or two. It may not match any
/// pattern.
std::string text_from_words(const std::vector<std::string>& words, Random& random);

/// Prefers a long word that fits the pattern, as the likeliest to be what the problem is about.
std::string keyword_for(const Pattern& pattern, const std::vector<std::string>& words,
                        Random& random);

/// Deletes, repeats, swaps or replaces a character, mostly with one that the text has.
void make_slip(std::string& text, Random& random);

}  // namespace jumpboard::format
