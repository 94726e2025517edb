// The one door into the core.
#pragma once

#include <string_view>

#include "value/value.hpp"

namespace jumpboard::api {

/// Gives the operation's reply with `ok: true` added, or `{ok: false, error}`. No input makes it
/// throw.
Value call(std::string_view operation, Value request);

}  // namespace jumpboard::api
