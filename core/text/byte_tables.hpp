// Sets and replacements of ASCII characters, laid out so that sixteen can be looked up at once.
#pragma once

#include <array>
#include <cstdint>

namespace jumpboard {

class ByteSet {
public:
    constexpr explicit ByteSet(auto is_member) {
        for (unsigned code = 0; code < 128; ++code) {
            columns_[code % 16] |= is_member(static_cast<char>(code)) ? 1U << (code / 16) : 0;
        }
    }

    [[nodiscard]] constexpr bool contains(char character) const {
        const auto code = static_cast<unsigned char>(character);
        return (columns_[code % 16] >> (code / 16) & 1U) != 0;
    }

    /// ASCII as a table of 8 rows by 16 columns: one byte a column, one bit a row.
    [[nodiscard]] const std::uint8_t* columns() const { return columns_.data(); }

private:
    std::array<std::uint8_t, 16> columns_{};
};

/// Replaces the ASCII characters from `First` to `Last`, and no other byte. Each sixteen of them
/// cost one look-up a block, so a table should be no wider than it needs to be.
template <unsigned First, unsigned Last>
class ByteTable {
public:
    static constexpr unsigned first = First;
    static constexpr unsigned size = 16 * ((Last - First + 16) / 16);

    constexpr explicit ByteTable(auto replacement_for) {
        for (unsigned code = first; code <= Last; ++code) {
            flips_[code - first] =
                code ^ static_cast<unsigned char>(replacement_for(static_cast<char>(code)));
        }
    }

    constexpr char operator[](char character) const {
        const unsigned index = static_cast<unsigned char>(character) - first;
        return index < size ? static_cast<char>(character ^ flips_[index]) : character;
    }

    /// For each character, the bits to flip. A look-up outside the table gives 0, which changes
    /// nothing.
    [[nodiscard]] const std::uint8_t* flips() const { return flips_.data(); }

private:
    std::array<std::uint8_t, size> flips_{};
};

}  // namespace jumpboard
