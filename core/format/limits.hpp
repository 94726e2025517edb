// Works out from a format's checks how to choose values that will pass them.
#pragma once

#include "format/tree.hpp"

namespace jumpboard::format {

/// Gives each field its limits and its role, and each loop the distinctness that is asked of it.
void find_limits(Format& format);

}  // namespace jumpboard::format
