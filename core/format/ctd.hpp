// Reads checktestdata's language, in which many problem packages describe their input.
#pragma once

#include <string_view>

#include "format/tree.hpp"

namespace jumpboard::format {

/// Whether the text starts with one of that language's commands.
bool is_ctd(std::string_view text);

Format parse_ctd(std::string_view text);

}  // namespace jumpboard::format
