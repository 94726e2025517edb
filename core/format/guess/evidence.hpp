// The constraints that the samples bear out. One that is too narrow hides bugs, and one that is too
// wide lets illegal inputs in, so a promise needs more evidence than chance would give.
#pragma once

#include "format/guess/columns.hpp"
#include "text/ascii.hpp"

namespace jumpboard::format::guess {

/// A line for each. The columns have their names.
Strings constraints_of(const Table& table);

}  // namespace jumpboard::format::guess
