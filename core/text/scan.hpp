// Scans over runs of bytes: the loops that every byte of an input goes through.
#pragma once

#include <cstddef>
#include <string_view>

namespace jumpboard {

/// How many bytes at the start of `text` are printable ASCII or line feeds.
inline std::size_t plain_prefix(std::string_view text) {
    std::size_t size = 0;
    while (size < text.size() && (text[size] == '\n' || (text[size] >= ' ' && text[size] <= '~'))) {
        ++size;
    }
    return size;
}

}  // namespace jumpboard
