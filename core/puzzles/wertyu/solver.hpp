// Build a table of where each key is, once. Then each character costs one look-up.
// Time: O(length of the line).
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "puzzles/wertyu/puzzle.hpp"
#include "text/unicode.hpp"

namespace jumpboard::wertyu {

using KeyTable = std::array<std::optional<Cell>, 256>;

constexpr KeyTable build_key_table() {
    KeyTable table;
    for (int row = 0; row < std::ssize(key_rows); ++row) {
        for (int column = 0; column < std::ssize(key_rows[row]); ++column) {
            const char key = key_rows[row][column];
            table[static_cast<unsigned char>(key)] = std::optional(Cell{row, column});
        }
    }
    return table;
}

inline constexpr KeyTable key_table = build_key_table();

/// Where a character's key is, in either case.
constexpr std::optional<Cell> find_key(char character) {
    return key_table[static_cast<unsigned char>(to_upper(character))];
}

/// The key that was meant when `struck` was hit; anything without a left neighbour is itself.
constexpr char left_of(char struck) {
    const std::optional<Cell> key = find_key(struck);
    return key && key->column > 0 ? key_rows[key->row][key->column - 1] : struck;
}

inline std::string Puzzle::solve(const Typed& typed, Watcher watch) {
    // Any lower case shows that Caps Lock was off. Then ";" stands for "l", not "L".
    const bool caps_lock = std::ranges::none_of(typed.line, is_lower);

    std::string meant = typed.line;
    for (char& character : meant) {
        const std::optional<Cell> key = find_key(character);
        if (key && key->column > 0) {
            const char left = left_of(character);
            character = caps_lock || is_upper(character) ? left : to_lower(left);
            watch({Event::shifted, *key});
        } else if (!is_continuation(character)) {
            watch({Event::unchanged});
        }
    }
    return meant;
}

}  // namespace jumpboard::wertyu
