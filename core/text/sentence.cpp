#include "text/sentence.hpp"

#include "text/unicode.hpp"

namespace jumpboard {
namespace {

std::string code_point_label(char32_t character) {
    std::string digits;
    for (; character != 0 || digits.size() < 4; character /= 16) {
        digits.insert(digits.begin(), "0123456789ABCDEF"[character % 16]);
    }
    return "U+" + digits;
}

}  // namespace

void SentencePart::append_to(std::string& sentence) const {
    switch (kind_) {
        case Kind::text:
            sentence += text_;
            break;
        case Kind::character:
            sentence += static_cast<char>(bits_);
            break;
        case Kind::signed_number:
            sentence += std::to_string(static_cast<std::int64_t>(bits_));
            break;
        case Kind::unsigned_number:
            sentence += std::to_string(bits_);
            break;
    }
}

std::string join_parts(std::initializer_list<SentencePart> parts) {
    std::string sentence;
    for (const SentencePart& part : parts) {
        part.append_to(sentence);
    }
    return sentence;
}

std::string count_of(std::uint64_t count, std::string_view noun) {
    return concat(count, ' ', noun, count == 1 ? "" : "s");
}

std::string quoted(std::string_view text) {
    constexpr int max_characters = 48;

    std::string shown = "\"";
    for (int taken = 0; !text.empty() && taken < max_characters; ++taken) {
        const Character next = first_character(text);
        if (next.code != ' ' && !invisible_name(next.code).empty()) {
            shown += concat('<', code_point_label(next.code), '>');
        } else {
            shown += next.valid ? text.substr(0, next.size) : "\uFFFD";
        }
        text.remove_prefix(next.size);
    }
    return shown + (text.empty() ? "\"" : "...\"");
}

std::string describe_character(std::string_view text) {
    const Character first = first_character(text);
    const std::string_view name = invisible_name(first.code);
    if (!name.empty()) {
        return concat(name, " (", code_point_label(first.code), ')');
    }

    std::string shown = quoted(text.substr(0, first.size));
    if (first.code < 0x80) {
        return shown;
    }
    // A Cyrillic "о" looks just like a Latin one: the number tells them apart.
    return concat(shown, " (", code_point_label(first.code), ')');
}

}  // namespace jumpboard
