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

/// UTF-16 without its mark still shows itself: nearly every other byte is zero.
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

}  // namespace jumpboard
