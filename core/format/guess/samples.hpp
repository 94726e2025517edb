// Samples as lines of words, which is all that guessing sees of them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace jumpboard::format::guess {

struct Word {
    /// Each can be read as any later one. `digits` would be a whole number but for a leading zero.
    enum class Type : std::uint8_t { integer, decimal, digits, text };

    std::string_view text;
    Type type = Type::text;
    double number = 0;
};

struct Line {
    Word whole;
    std::vector<Word> words;
    std::uint32_t text_places = 0;  ///< a bit for each of the first 32 words that is a text

    [[nodiscard]] int width() const { return static_cast<int>(words.size()); }
};

using Sample = std::vector<Line>;

/// It points into `text`, whose lines end in "\n". Blank lines at the end are left out.
Sample sample_of(std::string_view text);

}  // namespace jumpboard::format::guess
