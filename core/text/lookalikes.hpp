// What editors, web pages and PDFs put in place of plain characters.
#pragma once

#include <cstddef>
#include <string_view>

#include "text/notes.hpp"

namespace jumpboard {

/// The first character of a text, and what it is read as.
struct PlainCharacter {
    std::size_t size;              ///< the bytes that it takes in the text
    std::string_view plain;        ///< may be empty, or several letters
    const Assumption* assumption;  ///< null if the character stands for itself
};

PlainCharacter first_plain_character(std::string_view text);

}  // namespace jumpboard
