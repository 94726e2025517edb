// Which lines of the samples play the same part. What is on those lines is a later question.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "format/guess/samples.hpp"

namespace jumpboard::format::guess {

inline constexpr int none = -1;

/// One word of the line that a part reads.
struct Place {
    int part = none;
    int word = 0;

    auto operator<=>(const Place&) const = default;
};

/// Such as n, n-1 or 2n. With no source, it is the fixed number `plus`.
struct Count {
    Place source;
    int times = 1;
    int plus = 0;

    [[nodiscard]] bool is_plain() const { return times == 1 && plus == 0; }
};

/// A line, or the start or the end of a repeat.
struct Part {
    enum class Kind : std::uint8_t { line, repeat, until_end, until_last_line, close };

    Kind kind = Kind::line;
    Count count;

    [[nodiscard]] bool opens() const { return kind != Kind::line && kind != Kind::close; }
};

using Outline = std::vector<Part>;

/// A line of a sample, as a part reads it.
struct Visit {
    const Line* line = nullptr;
    int part = none;
    int before = none;  ///< the latest visit whose values are still at hand
    int run = none;     ///< the same for all the rounds of one run of the nearest repeat
};

/// Where a sample was when the outline ran out.
struct Stop {
    int before = none;
    int lines_left = 0;
};

/// How an outline, which may be unfinished, reads the samples.
struct Walk {
    std::vector<Visit> visits;
    std::vector<std::vector<int>> visits_by_part;
    std::vector<Stop> stops;
    bool fits = true;

    /// Null if that line is too short. The place is at hand at that visit.
    [[nodiscard]] const Word* word_at(int visit, Place place) const;

    /// Negative if the source is no count.
    [[nodiscard]] int value_of(const Count& count, int visit) const;

    /// The visits whose values are at hand, from the first up to this one.
    [[nodiscard]] std::vector<int> scope_of(int visit) const;
};

Walk walk_through(const Outline& outline, std::span<const Sample> samples);

/// The repeats that are open just before a part, from the outermost in.
std::vector<int> repeats_around(const Outline& outline, int part);

/// Whether the part is a line that has a repeat to itself.
bool is_row(const Outline& outline, int part);

}  // namespace jumpboard::format::guess
