// The most likely English behind a substitution cipher, and how far to trust it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "crack/english.hpp"
#include "crack/key.hpp"

namespace jumpboard::crack {

enum class Legibility : std::uint8_t {
    english,
    too_short,    ///< no good reading: there is too little text to tell
    not_english,  ///< no good reading: even the best key gives poor English
};

constexpr auto names_of(Legibility /*unused*/) {
    return std::array{"english", "tooShort", "notEnglish"};
}

/// What one cipher letter is read as.
struct LetterReading {
    std::string cipher;
    std::string plain;
    bool sure = false;   ///< it is pinned, or nearly all of the likely keys agree on it
    std::string rivals;  ///< other plain letters that likely keys give it, the likeliest first

    static void fields(auto& self, auto& field) {
        field("cipher", self.cipher);
        field("plain", self.plain);
        field("sure", self.sure);
        field("rivals", self.rivals);
    }
};

struct Decryption {
    Legibility legibility = Legibility::too_short;
    Key key;                             ///< the best one, even if the reading is not good
    std::vector<LetterReading> letters;  ///< those of the text, in alphabetical order
};

/// Without a good reading, only the pinned letters are sure.
Decryption best_reading(const English& english, std::string_view text, const Key& pins);

}  // namespace jumpboard::crack
