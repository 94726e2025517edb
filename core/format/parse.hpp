// From a format's text, in either language, to a tree that is ready to run. docs/formats.md has
// both.
#pragma once

#include <string_view>

#include "format/tree.hpp"

namespace jumpboard::format {

/// A fault is refused with its line and column.
Format parse(std::string_view text);

}  // namespace jumpboard::format
