// Gives each column the name that a statement would.
#pragma once

#include "format/guess/columns.hpp"

namespace jumpboard::format::guess {

void name_columns(Table& table);

}  // namespace jumpboard::format::guess
