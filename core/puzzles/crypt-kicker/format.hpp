// The judge's text: a count of cases; then for each a blank line and its lines. Spaces are data.
#pragma once

#include <array>

#include "judge/puzzle.hpp"
#include "puzzles/crypt-kicker/cipher.hpp"

namespace jumpboard::crypt_kicker {

inline constexpr std::array judges = {Judge{"UVa 850", "uva850 850"}};

inline constexpr int most_lines = 100;
inline constexpr int longest_line = 80;

bool is_cipher_line(std::string_view line);

void read(Reader& reader, const Judge& judge, Sink<Message>& sink);
void print(const Message& message, Writer& writer);
Likeness detect(std::string_view start);

}  // namespace jumpboard::crypt_kicker
