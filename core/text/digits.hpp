// Reads up to eight digits at once, as the eight bytes of one 64-bit number.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace jumpboard {

struct Digits {
    int count = 0;
    std::int64_t value = 0;

    bool operator==(const Digits&) const = default;
};

/// The digits at the start of eight bytes.
inline Digits leading_digits(const char* eight_bytes) {
    static_assert(std::endian::native == std::endian::little);
    constexpr std::uint64_t each_byte = 0x0101010101010101;

    std::uint64_t bytes = 0;
    std::memcpy(&bytes, eight_bytes, sizeof bytes);
    bytes ^= each_byte * '0';

    // A digit is now below 10, and so still below 16 after adding 6.
    const std::uint64_t no_digit = (bytes | (bytes + (each_byte * 6))) & (each_byte * 0xF0);
    const int count = std::countr_zero(no_digit) / 8;
    if (count == 0) {
        return {};
    }

    // Push out what follows the digits. Then join neighbours: in pairs, in fours, and all eight.
    bytes <<= 64 - (8 * count);
    bytes = ((bytes * 10) + (bytes >> 8U)) & 0x00FF00FF00FF00FF;
    bytes = ((bytes * 100) + (bytes >> 16U)) & 0x0000FFFF0000FFFF;
    bytes = ((bytes * 10'000) + (bytes >> 32U)) & 0x00000000FFFFFFFF;
    return {count, static_cast<std::int64_t>(bytes)};
}

}  // namespace jumpboard
