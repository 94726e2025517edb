// The loops that every byte of an input goes through, a block at a time.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <span>
#include <string_view>

#include "text/block.hpp"

namespace jumpboard {

/// A range of ASCII and one character more: less general than a ByteSet, and twice as fast.
struct ByteRange {
    char first;
    char last;
    char also;

    [[nodiscard]] bool contains(char byte) const {
        return byte == also || (byte >= first && byte <= last);
    }
};

inline BlockMask members_in(const char* bytes, const ByteSet& set) {
    return block::members_of(bytes, set);
}

inline BlockMask members_in(const char* bytes, const ByteRange& range) {
    return block::within(bytes, range.first, range.last) | block::equal_to(bytes, range.also);
}

/// How many bytes at the start of `text` are in a ByteSet or a ByteRange.
std::size_t prefix_in(std::string_view text, const auto& set) {
    std::size_t size = 0;
    for (; size + block_size <= text.size(); size += block_size) {
        if (const BlockMask members = members_in(&text[size], set); members != whole_block) {
            return size + std::countr_one(members);
        }
    }
    while (size < text.size() && set.contains(text[size])) {
        ++size;
    }
    return size;
}

bool all_in(std::string_view text, const auto& set) {
    return prefix_in(text, set) == text.size();
}

/// The offset of the first such byte from `from` on, or the size of the text.
inline std::size_t find_byte(std::string_view text, char wanted, std::size_t from = 0) {
    for (; from + block_size <= text.size(); from += block_size) {
        if (const BlockMask found = block::equal_to(&text[from], wanted); found != 0) {
            return from + std::countr_zero(found);
        }
    }
    while (from < text.size() && text[from] != wanted) {
        ++from;
    }
    return from;
}

inline int count_byte(std::string_view text, char wanted) {
    int count = 0;
    for (; text.size() >= block_size; text.remove_prefix(block_size)) {
        count += std::popcount(block::equal_to(text.data(), wanted));
    }
    return count + static_cast<int>(std::ranges::count(text, wanted));
}

/// Replaces by a ByteTable. `result` is as long as `text`, and lies apart from it.
void translate(std::string_view text, const auto& table, std::span<char> result) {
    if (text.size() < block_size) {
        std::ranges::transform(text, result.begin(),
                               [&](char character) { return table[character]; });
        return;
    }
    // The last block may overlap the one before it.
    const std::size_t last = text.size() - block_size;
    for (std::size_t offset = 0; offset < last; offset += block_size) {
        block::replace(&text[offset], table, &result[offset]);
    }
    block::replace(&text[last], table, &result[last]);
}

}  // namespace jumpboard
