#include "text/unicode.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace jumpboard {
namespace {

struct InvisibleRange {
    char32_t first;
    char32_t last;
    std::string_view name;
};

// The first range that holds a character names it.
constexpr auto invisible_ranges = std::to_array<InvisibleRange>({
    {0x09, 0x09, "a tab"},
    {0x0C, 0x0C, "a page break"},
    {0x1A, 0x1A, "a Ctrl-Z"},
    {0x1B, 0x1B, "an escape character"},
    {0x20, 0x20, "a space"},
    {0x00, 0x1F, "a control character"},
    {0x7F, 0x9F, "a control character"},
    {0xA0, 0xA0, "a no-break space"},
    {0xAD, 0xAD, "a soft hyphen"},
    {0x2000, 0x200A, "a typographic space"},
    {0x200B, 0x200D, "a zero-width space"},
    {0x200E, 0x200F, "a text-direction mark"},
    {0x2028, 0x2029, "a Unicode line separator"},
    {0x202A, 0x202E, "a text-direction mark"},
    {0x2060, 0x206F, "an invisible formatting character"},
    {0x2800, 0x2800, "a blank Braille pattern"},
    {0x3164, 0x3164, "a blank filler"},
    {0xFE00, 0xFE0F, "a variation selector"},
    {0xFEFF, 0xFEFF, "a byte-order mark"},
});

}  // namespace

Character first_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) {
        return {lead, 1, true};
    }

    const auto size = static_cast<std::size_t>(std::countl_one(lead));
    if (size < 2 || size > 4 || size > text.size()) {
        return {};
    }

    char32_t code = lead & (0x7FU >> size);
    for (const char byte : text.substr(1, size - 1)) {
        if (!is_continuation(byte)) {
            return {};
        }
        code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
    }

    constexpr std::array<char32_t, 5> smallest_of_size = {0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < smallest_of_size[size] || code > 0x10FFFF || surrogate) {
        return {};
    }
    return {code, size, true};
}

std::string_view character_at(std::string_view text, std::size_t offset) {
    return text.substr(offset, first_character(text.substr(offset)).size);
}

std::size_t count_characters(std::string_view text) {
    return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, is_continuation));
}

std::optional<std::string_view> without_accent(char32_t code) {
    constexpr std::u32string_view double_letters = U"ÆæŒœß";
    if (const std::size_t index = double_letters.find(code); index != double_letters.npos) {
        return std::string_view("AEaeOEoess").substr(2 * index, 2);
    }
    if (code >= 0x300 && code <= 0x36F) {
        return "";
    }

    // Latin-1 and Latin Extended-A, with a dot for what is no accented letter.
    constexpr char32_t first = 0xC0;
    constexpr std::string_view plain =
        "AAAAAA.CEEEEIIIIDNOOOOO.OUUUUY..aaaaaa.ceeeeiiiidnooooo.ouuuuy.y"
        "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi..JjKk.LlLlLl."
        ".LlNnNnNn...OoOoOo..RrRrRrSsSsSsSsTtTt..UuUuUuUuUuUuWwYyYZzZzZz.";
    if (code < first || code - first >= plain.size() || plain[code - first] == '.') {
        return std::nullopt;
    }
    return plain.substr(code - first, 1);
}

std::string_view invisible_name(char32_t code) {
    for (const InvisibleRange& range : invisible_ranges) {
        if (code >= range.first && code <= range.last) {
            return range.name;
        }
    }
    return {};
}

}  // namespace jumpboard
