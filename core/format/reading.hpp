// Reads an input by its format, which says whether the input is legal.
#pragma once

#include <optional>
#include <string_view>

#include "format/record.hpp"

namespace jumpboard::format {

struct Reading {
    Record record;                    ///< empty if there is a fault
    std::optional<Diagnostic> fault;  ///< with its place in the input
    Spot rule;                        ///< the place in the format that the fault is against
    bool gave_up = false;             ///< the format took too much work, so the fault is its own
    std::int64_t work = 0;
};

Reading read(const Format& format, std::string_view input);

}  // namespace jumpboard::format
