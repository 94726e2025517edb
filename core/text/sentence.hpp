// Builds the sentences of notes and errors. std::format would add 120 kB to the download.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace jumpboard {

/// One piece of a sentence: some text, a character or a whole number.
class SentencePart {
public:
    SentencePart(const char* text) : text_(text) {}
    SentencePart(std::string_view text) : text_(text) {}
    SentencePart(const std::string& text) : text_(text) {}
    SentencePart(char character)
        : kind_(Kind::character), bits_(static_cast<unsigned char>(character)) {}

    template <std::integral Integer>
    SentencePart(Integer number)
        : kind_(std::signed_integral<Integer> ? Kind::signed_number : Kind::unsigned_number),
          bits_(static_cast<std::uint64_t>(number)) {}

    void append_to(std::string& sentence) const;

private:
    enum class Kind : std::uint8_t { text, character, signed_number, unsigned_number };

    Kind kind_ = Kind::text;
    std::string_view text_;
    std::uint64_t bits_ = 0;
};

std::string join_parts(std::initializer_list<SentencePart> parts);

/// concat("Row ", 2, " is short.") gives "Row 2 is short."
template <class... Parts>
std::string concat(const Parts&... parts) {
    return join_parts({SentencePart(parts)...});
}

/// "1 square", "3 squares".
std::string count_of(std::uint64_t count, std::string_view noun);

/// The user's text in quotes, cut short if long, with invisible characters spelled out.
std::string quoted(std::string_view text);

/// The first character of `text`, quoted if it can be seen and named if it cannot.
std::string describe_character(std::string_view text);

}  // namespace jumpboard
