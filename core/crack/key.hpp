// The key of a substitution cipher, which may still be incomplete.
#pragma once

#include <array>
#include <string>

#include "text/ascii.hpp"

namespace jumpboard::crack {

/// A number for each letter from a to z.
using PerLetter = std::array<double, alphabet_size>;

/// Pairs lower-case cipher letters with plain ones, one to one.
class Key {
public:
    static constexpr char unknown = '\0';

    [[nodiscard]] char plain_of(char cipher) const { return plain_[cipher - 'a']; }
    [[nodiscard]] char cipher_of(char plain) const { return cipher_[plain - 'a']; }
    [[nodiscard]] bool is_decided(char cipher) const { return plain_of(cipher) != unknown; }
    [[nodiscard]] bool is_taken(char plain) const { return cipher_of(plain) != unknown; }

    /// For a cipher letter that is not decided, and a plain one that is not taken.
    void pair(char cipher, char plain) {
        plain_[cipher - 'a'] = plain;
        cipher_[plain - 'a'] = cipher;
    }

    /// A letter must be decided. Capitals stay capitals, and other characters stay as they are.
    [[nodiscard]] char decipher(char character) const {
        if (is_upper(character)) {
            return to_upper(plain_of(to_lower(character)));
        }
        return is_lower(character) ? plain_of(character) : character;
    }

    [[nodiscard]] std::string decipher(std::string text) const {
        for (char& character : text) {
            character = decipher(character);
        }
        return text;
    }

private:
    std::array<char, alphabet_size> plain_{};
    std::array<char, alphabet_size> cipher_{};
};

/// A key, and the logarithm of how likely it is.
struct Guess {
    Key key;
    double score = 0;
};

}  // namespace jumpboard::crack
