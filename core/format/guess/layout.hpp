// What is on the lines that one part of an outline reads.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "format/guess/outline.hpp"

namespace jumpboard::format::guess {

/// A line with more words than this is no row of named values.
inline constexpr int max_values_on_line = 8;

struct Layout {
    enum class Kind : std::uint8_t {
        values,  ///< the last may be a text of a given length
        list,    ///< after the values; with no length, it goes on to the end of the line
        kinds,   ///< the first word says which values follow
        text,
    };

    Kind kind = Kind::values;
    int values = 0;
    std::optional<Count> length;

    /// How unlikely it is. The unit is one more line in the format.
    double cost = 0;
};

/// An outline with all that is known about its parts.
struct Shape {
    Outline outline;
    Walk walk;
    std::vector<Layout> layouts;  ///< by part
    std::set<Place> sizes;        ///< the values that a count or a length comes from
};

/// The ways in which a count comes from a value, the likeliest first.
std::vector<Count> counts_from(Place source);

/// How unlikely it is that a count is not simply the value.
double cost_of_arithmetic(const Count& count);

/// The likeliest layout of a part. Those of the parts before it are known.
Layout layout_of(const Shape& shape, int part);

/// Whether each line starts with two different numbers up to the first of their sample or case.
bool looks_like_edges(const Walk& walk, int part, int heading);

}  // namespace jumpboard::format::guess
