// Characters, words and lines of plain text. Unlike <cctype>, nothing here depends on a locale.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "text/scan.hpp"

namespace jumpboard {

inline constexpr int alphabet_size = 26;
inline constexpr std::string_view a_to_z = "abcdefghijklmnopqrstuvwxyz";

constexpr bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

constexpr bool is_lower(char character) {
    return character >= 'a' && character <= 'z';
}

constexpr bool is_upper(char character) {
    return character >= 'A' && character <= 'Z';
}

constexpr bool is_letter(char character) {
    return is_lower(character) || is_upper(character);
}

constexpr bool is_space(char character) {
    return character == ' ' || character == '\t';
}

constexpr char to_lower(char character) {
    return is_upper(character) ? static_cast<char>(character - 'A' + 'a') : character;
}

constexpr char to_upper(char character) {
    return is_lower(character) ? static_cast<char>(character - 'a' + 'A') : character;
}

// This and `contains` avoid `find`, which calls Emscripten's slow `memchr`.
constexpr bool is_one_of(char character, std::string_view characters) {
    return std::ranges::any_of(characters, [=](char each) { return each == character; });
}

constexpr std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_space(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

constexpr std::string_view trim(std::string_view text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
    return text.substr(0, text.find_last_not_of(characters) + 1);
}

/// The start of a text, up to the first character that does not belong.
constexpr std::string_view leading_run(std::string_view text, bool (*belongs)(char)) {
    return {text.begin(), std::ranges::find_if_not(text, belongs)};
}

inline bool contains(std::string_view text, std::string_view part) {
    while (!text.starts_with(part)) {
        if (text.empty()) {
            return false;
        }
        text.remove_prefix(find_byte(text, part.front(), 1));
    }
    return true;
}

constexpr bool is_blank(std::string_view line) {
    return trim(line).empty();
}

/// Whether a text of any number of lines holds nothing that can be seen.
constexpr bool is_all_blank(std::string_view text) {
    return text.find_first_not_of(" \t\n") == std::string_view::npos;
}

inline std::string lower_cased(std::string text) {
    std::ranges::transform(text, text.begin(), to_lower);
    return text;
}

inline std::string upper_cased(std::string text) {
    std::ranges::transform(text, text.begin(), to_upper);
    return text;
}

/// Whether the text is digits and nothing else.
constexpr bool is_number(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_digit);
}

constexpr bool equal_ignoring_case(std::string_view left, std::string_view right) {
    return std::ranges::equal(left, right, {}, to_lower, to_lower);
}

/// The text from the start of `first` to the end of `last`, two views into one buffer.
constexpr std::string_view from_to(std::string_view first, std::string_view last) {
    return {first.begin(), last.end()};
}

/// The empty view just past `text`: where something is missing.
constexpr std::string_view end_of(std::string_view text) {
    return text.substr(text.size());
}

/// Removes the first line from `text` and returns it without its line break.
inline std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, find_byte(text, '\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

/// Removes lines up to the first that is not blank, and returns that one trimmed.
inline std::string_view take_nonblank_line(std::string_view& text) {
    while (!text.empty()) {
        const std::string_view line = trim(take_line(text));
        if (!line.empty()) {
            return line;
        }
    }
    return text;
}

/// Removes the first word from `line` and returns it; empty when there is none left.
constexpr std::string_view take_word(std::string_view& line) {
    while (!line.empty() && is_space(line.front())) {
        line.remove_prefix(1);
    }
    const std::string_view word(line.begin(), std::ranges::find_if(line, is_space));
    line.remove_prefix(word.size());
    return word;
}

inline std::vector<std::string_view> split_at_spaces(std::string_view line) {
    std::vector<std::string_view> words;
    for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
        words.push_back(word);
    }
    return words;
}

/// The words of a line, with `gap` between them in place of their own spacing.
inline std::string respaced(std::string_view line, std::string_view gap) {
    std::string result;
    for (const std::string_view word : split_at_spaces(line)) {
        result.append(result.empty() ? "" : gap).append(word);
    }
    return result;
}

using Strings = std::vector<std::string>;

/// A copy with `count` items from `first` on taken out, and `inserted` put in their place.
template <class Item>
std::vector<Item> spliced(std::vector<Item> items, int first, int count,
                          const std::vector<Item>& inserted = {}) {
    const auto gap = items.erase(items.begin() + first, items.begin() + first + count);
    items.insert(gap, inserted.begin(), inserted.end());
    return items;
}

}  // namespace jumpboard
