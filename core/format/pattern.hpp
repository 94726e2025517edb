// Regular expressions, as a tree that can both match a text and make one.
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/diagnostic.hpp"

namespace jumpboard::format {

/// Stands for a length or a count that has no limit.
inline constexpr std::int64_t unlimited = max_input_bytes;

struct Pattern {
    enum class Kind : std::uint8_t { character, sequence, either, repeat };

    Kind kind = Kind::sequence;
    std::bitset<256> members;  ///< of a character
    std::string alphabet;      ///< the members to make texts from: printable ones, if there are any
    std::vector<Pattern> parts;
    std::int64_t fewest = 0;  ///< repeats
    std::int64_t most = 0;
    std::int64_t shortest = 0;  ///< text that matches
    std::int64_t longest = 0;
};

/// Takes POSIX's extended syntax, without anchors. A fault is refused at `place`.
Pattern parse_pattern(std::string_view text, Spot place);

/// The length of the longest match at the start of `text`. `work` grows by the steps that it took.
std::optional<std::size_t> longest_match(const Pattern& pattern, std::string_view text,
                                         std::int64_t& work);

}  // namespace jumpboard::format
