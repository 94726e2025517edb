// Reads the upper part of a format in our own language: which values stand where.
#pragma once

#include <span>
#include <string_view>

#include "format/tree.hpp"

namespace jumpboard::format {

struct SourceLine {
    std::string_view text;  ///< without its indentation
    Spot place;
};

/// Whether a line starts a block, although it may hold a condition.
bool starts_block(const SourceLine& line);

/// Each value is an integer with no limits, until the constraints are placed.
Format parse_shape(std::span<const SourceLine> lines);

}  // namespace jumpboard::format
