// From the bytes of a file, however it was saved, to plain characters: decoding, and undoing the
// look-alikes that editors, web pages and PDFs put in.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/notes.hpp"

namespace jumpboard {

enum class Encoding : std::uint8_t { utf8, utf16_little_endian, utf16_big_endian, windows_1252 };

Encoding guess_encoding(std::string_view bytes);

/// Gives UTF-8 for bytes in the encoding that `label` names. The program that links the core
/// defines it with its platform's decoder: wasm/bindings.cpp uses TextDecoder.
std::string transcode(std::string_view bytes, const char* label);

/// A UTF-16 byte-order mark is dropped, since it belongs to the encoding.
std::string to_utf8(std::string_view bytes, Encoding encoding);

/// "a PDF", "a PNG image", ...; empty for a text file.
std::string_view binary_file_kind(std::string_view bytes);

/// The first character of a text, and what it is read as.
struct PlainCharacter {
    std::size_t size;              ///< the bytes that it takes in the text
    std::string_view plain;        ///< may be empty, or several letters
    const Assumption* assumption;  ///< null if the character stands for itself
};

PlainCharacter first_plain_character(std::string_view text);

}  // namespace jumpboard
