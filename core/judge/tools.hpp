// The page first loads a small starter build, which can only read, solve and explain.
#pragma once

#include "text/diagnostic.hpp"

namespace jumpboard {

#ifdef JUMPBOARD_STARTER
inline constexpr bool has_tools = false;
#else
inline constexpr bool has_tools = true;
#endif

/// Runs a tool. The starter build never calls it, so the linker leaves the tool out.
template <class Tool>
auto use_tool(const Tool& tool) -> decltype(tool()) {
    if constexpr (has_tools) {
        return tool();
    } else {
        refuse("This needs the full build of the core.");
    }
}

}  // namespace jumpboard
