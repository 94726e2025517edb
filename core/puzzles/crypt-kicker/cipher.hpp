// An enciphered message, and a key that grows one pair of letters at a time.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "text/ascii.hpp"
#include "text/string_list.hpp"

namespace jumpboard::crypt_kicker {

inline constexpr std::string_view pangram = "the quick brown fox jumps over the lazy dog";

struct Message {
    StringList lines;

    bool operator==(const Message&) const = default;

    static void fields(auto& self, auto& field) { field("lines", self.lines); }
};

/// A pairing of lower-case letters that is one-to-one both ways.
class Key {
public:
    static constexpr char unknown = '\0';

    /// Pairs two letters, unless either already has another partner.
    bool pair(char cipher, char plain) {
        if (plain_of(cipher) == unknown && cipher_of(plain) == unknown) {
            plain_[cipher - 'a'] = plain;
            cipher_[plain - 'a'] = cipher;
        }
        return plain_of(cipher) == plain;
    }

    [[nodiscard]] char plain_of(char cipher) const { return plain_[cipher - 'a']; }
    [[nodiscard]] char cipher_of(char plain) const { return cipher_[plain - 'a']; }

    /// For a complete key. Capitals stay capitals, and what is no letter stays as it is.
    [[nodiscard]] char decipher(char character) const {
        if (is_upper(character)) {
            return to_upper(plain_of(to_lower(character)));
        }
        return is_lower(character) ? plain_of(character) : character;
    }

    [[nodiscard]] std::string decipher_line(std::string_view line) const {
        std::string plain(line);
        for (char& character : plain) {
            character = decipher(character);
        }
        return plain;
    }

private:
    std::array<char, alphabet_size> plain_{};
    std::array<char, alphabet_size> cipher_{};
};

}  // namespace jumpboard::crypt_kicker
