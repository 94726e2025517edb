// From the bytes of a file, however it was saved, to UTF-8.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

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

}  // namespace jumpboard
