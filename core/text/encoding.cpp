#include "text/encoding.hpp"

#include <algorithm>
#include <array>

#include "text/scan.hpp"
#include "text/unicode.hpp"

namespace jumpboard {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view little_endian_mark = "\xFF\xFE";
constexpr std::string_view big_endian_mark = "\xFE\xFF";

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const Character next = first_character(bytes);
        if (!next.valid) {
            return false;
        }
        bytes.remove_prefix(next.size);
    }
    return true;
}

/// Recognises UTF-16 without a byte-order mark: nearly every other byte is zero.
bool has_zeros_at(std::string_view bytes, std::size_t high_byte) {
    const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 256);
    std::size_t ascii_units = 0;
    for (std::size_t unit = 0; unit < units; ++unit) {
        const char high = bytes[(2 * unit) + high_byte];
        const char low = bytes[(2 * unit) + 1 - high_byte];
        ascii_units += high == 0 && low >= '\t' ? 1 : 0;
    }
    return 2 * ascii_units > units;
}

struct Signature {
    std::string_view start;
    std::string_view kind;
};

// No typed text starts with one of these.
constexpr auto sure_signatures = std::to_array<Signature>({
    {"%PDF-", "a PDF"},
    {"\x89PNG", "a PNG image"},
    {"\xFF\xD8\xFF", "a JPEG image"},
    {"PK\x03\x04", "a zip archive or an Office document"},
    {"\xD0\xCF\x11\xE0", "an Office document"},
    {"{\\rtf", "a rich-text document"},
    {"\x1F\x8B", "a gzip archive"},
    {"\177ELF", "a compiled program"},
    {"\xFF\xFE\0\0"sv, "a UTF-32 file"},
});

// These are ordinary letters, so they count only in a file that holds zero bytes.
constexpr auto letter_signatures = std::to_array<Signature>({
    {"GIF8", "a GIF image"},
    {"RIFF", "an image or a recording"},
    {"BM", "a bitmap image"},
    {"MZ", "a compiled program"},
});

bool is_utf16(Encoding encoding) {
    return encoding == Encoding::utf16_little_endian || encoding == Encoding::utf16_big_endian;
}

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

Encoding guess_encoding(std::string_view bytes) {
    if (bytes.starts_with(little_endian_mark) || has_zeros_at(bytes, 1)) {
        return Encoding::utf16_little_endian;
    }
    if (bytes.starts_with(big_endian_mark) || has_zeros_at(bytes, 0)) {
        return Encoding::utf16_big_endian;
    }
    return is_utf8(bytes) ? Encoding::utf8 : Encoding::windows_1252;
}

std::string to_utf8(std::string_view bytes, Encoding encoding) {
    if (encoding == Encoding::utf8) {
        return std::string(bytes);
    }
    if (encoding == Encoding::windows_1252) {
        return transcode(bytes, "windows-1252");
    }

    // DOS tools append their Ctrl-Z as one byte, even to UTF-16.
    const bool has_ctrl_z = bytes.size() % 2 == 1 && bytes.ends_with('\x1A');
    bytes.remove_suffix(has_ctrl_z ? 1 : 0);
    if (bytes.starts_with(little_endian_mark) || bytes.starts_with(big_endian_mark)) {
        bytes.remove_prefix(2);
    }
    const char* const label = encoding == Encoding::utf16_big_endian ? "utf-16be" : "utf-16le";
    return transcode(bytes, label) + (has_ctrl_z ? "\x1A" : "");
}

std::string_view binary_file_kind(std::string_view bytes) {
    for (const Signature& signature : sure_signatures) {
        if (bytes.starts_with(signature.start)) {
            return signature.kind;
        }
    }

    if (find_byte(bytes, '\0') == bytes.size() || is_utf16(guess_encoding(bytes))) {
        return {};
    }
    for (const Signature& signature : letter_signatures) {
        if (bytes.starts_with(signature.start)) {
            return signature.kind;
        }
    }
    return "a binary file";
}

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
