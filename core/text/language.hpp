// Telling a program from an input: people paste their solution where its input belongs.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace jumpboard {

enum class Language : std::uint8_t { c, cpp, python, javascript, java };

constexpr auto names_of(Language /*unused*/) {
    return std::array{"c", "c++", "python", "javascript", "java"};
}

/// The language that a text is a program in, if it is one.
std::optional<Language> language_of(std::string_view text);

/// "This looks like a program in Python, not an input. ..."
std::string describe_program(Language language);

}  // namespace jumpboard
