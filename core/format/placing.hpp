// Puts each constraint into the shape, right after the last value that it is about.
#pragma once

#include "format/constraints.hpp"

namespace jumpboard::format {

/// Also gives each name of a list's item its subscript.
void place_constraints(const Constraints& constraints, Format& format);

}  // namespace jumpboard::format
