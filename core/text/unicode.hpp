// UTF-8, one character at a time.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace jumpboard {

inline constexpr char32_t replacement_character = 0xFFFD;

struct Character {
    char32_t code = replacement_character;
    std::size_t size = 1;  ///< in bytes
    bool valid = false;
};

/// Whether a byte is a character's second, third or fourth.
constexpr bool is_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

constexpr std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\uFEFF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

/// Decodes the start of a text that is not empty. A stray byte counts as one invalid character.
Character first_character(std::string_view text);

/// The bytes of the character that starts at `offset`.
std::string_view character_at(std::string_view text, std::size_t offset);

std::size_t count_characters(std::string_view text);

/// The letters from A to Z that stand for a Latin letter: "e" for "é", "ss" for "ß", and none for a
/// combining accent. Nothing for any other character.
std::optional<std::string_view> without_accent(char32_t code);

/// "a tab", "a zero-width space", ...; empty for a character that can be seen.
std::string_view invisible_name(char32_t code);

}  // namespace jumpboard
