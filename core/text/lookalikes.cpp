#include "text/lookalikes.hpp"

#include <array>

#include "text/unicode.hpp"

namespace jumpboard {
namespace {

constexpr Assumption windows_line_ends = on_lines("Windows line ends (CRLF)", "read as plain ones");
constexpr Assumption mac_line_ends = on_lines("Old Mac line ends (CR)", "read as plain ones");
constexpr Assumption byte_order_mark = {"A byte-order mark", "ignored"};
constexpr Assumption end_of_file_mark = {"A final Ctrl-Z", "ignored"};
constexpr Assumption odd_spaces = {"No-break or typographic spaces", "read as ordinary spaces"};
constexpr Assumption zero_width = {"Zero-width characters", "ignored"};
constexpr Assumption curly_quotes = {"Curly quotes", "read as straight ones"};
constexpr Assumption long_dashes = {"Long dashes or minus signs", "read as \"-\""};
constexpr Assumption ligatures = {"Ligatures", "read as their separate characters"};

struct Lookalike {
    char32_t first;
    char32_t last;
    std::string_view plain;
    const Assumption* assumption;
};

constexpr auto lookalikes = std::to_array<Lookalike>({
    {0x00A0, 0x00A0, " ", &odd_spaces},    {0x00AD, 0x00AD, "", &zero_width},
    {0x2000, 0x200A, " ", &odd_spaces},    {0x200B, 0x200F, "", &zero_width},
    {0x2010, 0x2015, "-", &long_dashes},   {0x2018, 0x2019, "'", &curly_quotes},
    {0x201C, 0x201D, "\"", &curly_quotes}, {0x2026, 0x2026, "...", &ligatures},
    {0x202F, 0x202F, " ", &odd_spaces},    {0x2060, 0x2060, "", &zero_width},
    {0x2212, 0x2212, "-", &long_dashes},   {0x3000, 0x3000, " ", &odd_spaces},
    {0xFB00, 0xFB00, "ff", &ligatures},    {0xFB01, 0xFB01, "fi", &ligatures},
    {0xFB02, 0xFB02, "fl", &ligatures},    {0xFB03, 0xFB03, "ffi", &ligatures},
    {0xFB04, 0xFB04, "ffl", &ligatures},   {0xFB05, 0xFB06, "st", &ligatures},
    {0xFE0E, 0xFE0F, "", &zero_width},     {0xFEFF, 0xFEFF, "", &byte_order_mark},
});

}  // namespace

PlainCharacter first_plain_character(std::string_view text) {
    if (text.starts_with("\r\n")) {
        return {2, "\n", &windows_line_ends};
    }
    if (text.front() == '\r') {
        return {1, "\n", &mac_line_ends};
    }
    if (text.front() == '\x1A' && text.find_first_not_of("\r\n", 1) == std::string_view::npos) {
        return {text.size(), "", &end_of_file_mark};
    }

    const Character first = first_character(text);
    if (first.code >= lookalikes.front().first) {
        for (const Lookalike& lookalike : lookalikes) {
            if (first.code >= lookalike.first && first.code <= lookalike.last) {
                return {first.size, lookalike.plain, lookalike.assumption};
            }
        }
    }
    return {first.size, text.substr(0, first.size), nullptr};
}

}  // namespace jumpboard
