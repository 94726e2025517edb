// The catalog at run time. Kept apart from the list, so that its users compile no puzzle's headers.
#pragma once

#include "judge/entry.hpp"

namespace jumpboard {

Catalog catalog();

}  // namespace jumpboard
