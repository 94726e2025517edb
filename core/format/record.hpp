// The choices that make up one input, in the order of its text.
#pragma once

#include <vector>

#include "format/tree.hpp"

namespace jumpboard::format {

/// A value, a fixed word, a branch, a loop, or one round of a loop. A loop's rounds follow it, and
/// a round's own choices follow the round.
struct Choice {
    const Step* step = nullptr;  ///< null for a round
    Value value;                 ///< of a loop, its number of rounds
    int end = 0;                 ///< the index after all that belongs to it

    /// The value that gives this loop its count, this text its length or this index its limit.
    int tied_to = nowhere;
    bool counts_from_zero = false;  ///< for an index
    bool is_simplest = false;       ///< no number nearer to 0 is within its limits
    bool is_dropped = false;        ///< a round to leave out when the record is written again

    [[nodiscard]] const Field* field() const {
        return step == nullptr ? nullptr : step->as<Field>();
    }
    [[nodiscard]] const Loop* loop() const { return step == nullptr ? nullptr : step->as<Loop>(); }

    [[nodiscard]] bool is_index() const {
        return tied_to != nowhere && field() != nullptr && value.integer() != nullptr;
    }
};

using Record = std::vector<Choice>;

/// The rounds of a loop, or the choices of a round, without what is inside those.
inline std::vector<int> children_of(const Record& record, int parent) {
    std::vector<int> children;
    for (int index = parent + 1; index < record[parent].end; index = record[index].end) {
        children.push_back(index);
    }
    return children;
}

}  // namespace jumpboard::format
