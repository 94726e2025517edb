// The decoder that the core asks its host for. Tests and the fuzzer have no TextDecoder.
#include <iconv.h>

#include <string>

#include "text/encoding.hpp"

std::string jumpboard::transcode(std::string_view bytes, const char* label) {
    std::string source(bytes);
    std::string text(4 * bytes.size(), '\0');
    char* from = source.data();
    char* to = text.data();
    std::size_t from_size = source.size();
    std::size_t to_size = text.size();

    // It stops at the first byte that it cannot decode, which leaves a shorter text to test.
    iconv_t decoder = iconv_open("utf-8", label);
    iconv(decoder, &from, &from_size, &to, &to_size);
    iconv_close(decoder);
    return text.substr(0, text.size() - to_size);
}
