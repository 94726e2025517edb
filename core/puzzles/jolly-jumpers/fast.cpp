// Nearly all of the time goes into reading numbers. So for a clean file they are read eight digits
// at a time, and checked against the flags as they come.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "puzzles/jolly-jumpers/puzzle.hpp"

namespace jumpboard::jolly_jumpers {
namespace {

struct Digits {
    int count = 0;
    std::int64_t value = 0;
};

/// The digits at the start of eight bytes.
Digits leading_digits(const char* eight_bytes) {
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

/// Room for a sign, ten digits and what follows them.
constexpr std::size_t longest_number = 12;

/// Removes a number from `text`, with the character after it, which must be `after`. Gives nothing
/// for a number that would get a note.
std::optional<std::int64_t> take_number(std::string_view& text, char after) {
    std::array<char, longest_number> padded{};
    const char* start = text.data();
    if (text.size() < longest_number) {
        std::ranges::copy(text, padded.begin());
        start = padded.data();
    }

    const bool negative = start[0] == '-';
    const char* const digits = start + (negative ? 1 : 0);
    auto [count, value] = leading_digits(digits);
    while (count < 10 && is_digit(digits[count])) {
        value = (10 * value) + (digits[count++] - '0');
    }

    const bool needless_zero = digits[0] == '0' && (count > 1 || negative);
    if (count == 0 || digits[count] != after || needless_zero ||
        value > Puzzle::judges.front().max_value) {
        return std::nullopt;
    }
    text.remove_prefix(digits + count + 1 - start);
    return negative ? -value : value;
}

}  // namespace

std::optional<std::string> Puzzle::solve_clean_file(std::string_view text) {
    std::string output;
    std::vector<std::uint8_t> seen;
    do {
        const std::int64_t length = take_number(text, ' ').value_or(0);
        if (length < 1 || length > max_length) {
            return std::nullopt;
        }

        // Differences that are out of range all land on flag 0.
        seen.assign(length, 0);
        std::int64_t previous = 0;
        for (int index = 0; index < length; ++index) {
            const auto value = take_number(text, index + 1 == length ? '\n' : ' ');
            if (!value) {
                return std::nullopt;
            }
            const std::int64_t size = std::abs(*value - std::exchange(previous, *value));
            seen[index > 0 && size < length ? size : 0] = 1;
        }
        output += std::ranges::count(seen, 0) == 0 ? "Jolly\n" : "Not jolly\n";
    } while (!text.empty());
    return output;
}

}  // namespace jumpboard::jolly_jumpers
