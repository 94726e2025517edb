// From the name that a user gives to a puzzle and its judge.
#pragma once

#include <string_view>

#include "catalog_entries.hpp"
#include "text/source.hpp"

namespace jumpboard {

/// Takes an id or an alias, in any case.
Edition find_edition(std::string_view name);

/// Also takes "auto", which detects the puzzle from the source.
Edition find_edition(std::string_view name, const Source& source);

bool is_auto(std::string_view name);

}  // namespace jumpboard
