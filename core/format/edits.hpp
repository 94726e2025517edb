// The ways to make a record simpler. Whatever they leave illegal, writing mends or refuses.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "format/record.hpp"

namespace jumpboard::format {

/// Takes some items out of all that one choice counts.
struct Cut {
    int owner = 0;  ///< a size; or a loop or a text that has none
    std::int64_t start = 0;
    std::int64_t count = 0;
    /// Rounds that have the index of such an item go too, as the edges of a node do.
    bool drops_mentions = false;
};

void apply_cut(Record& record, const Cut& cut);

inline constexpr int lowering_count = 10;

/// Simpler values for a group of choices, by one of `lowering_count` ways. Empty if none changes.
std::vector<Value> lowered(const Record& record, std::span<const int> group, int way);

}  // namespace jumpboard::format
