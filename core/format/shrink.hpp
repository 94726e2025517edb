// Offers simpler legal inputs, by editing an input's record and writing it again.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "format/tree.hpp"

namespace jumpboard::format {

struct Simpler {
    std::string input;
    int number = 0;
};

/// The edits are numbered, with the largest first. Gives the first from `from` on that makes the
/// input shorter, or as long and earlier in the alphabet, so shrinking always ends.
std::optional<Simpler> simpler(const Format& format, std::string_view input, int from);

}  // namespace jumpboard::format
