// The keyboard, and one line typed on it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "grid/cell.hpp"
#include "text/ascii.hpp"

namespace jumpboard::wertyu {

inline constexpr std::array<std::string_view, 4> key_rows = {
    "`1234567890-=",
    "QWERTYUIOP[]\\",
    "ASDFGHJKL;'",
    "ZXCVBNM,./",
};

struct Typed {
    std::string line;

    bool operator==(const Typed&) const = default;

    static void fields(auto& self, auto& field) { field("line", self.line); }
};

/// Where a character's key is, in either case.
constexpr std::optional<Cell> find_key(char character) {
    for (int row = 0; row < std::ssize(key_rows); ++row) {
        const std::size_t column = key_rows[row].find(to_upper(character));
        if (column != std::string_view::npos) {
            return Cell{row, static_cast<int>(column)};
        }
    }
    return std::nullopt;
}

/// The key that was meant when `struck` was hit; anything without a left neighbour is itself.
constexpr char left_of(char struck) {
    const std::optional<Cell> key = find_key(struck);
    return key && key->column > 0 ? key_rows[key->row][key->column - 1] : struck;
}

/// Whether the judge may send this character: a space, or a key that has a left neighbour.
constexpr bool is_legal(char character) {
    return character == ' ' || (!is_lower(character) && left_of(character) != character);
}

}  // namespace jumpboard::wertyu
