// Lets a puzzle's fast.cpp stand in for a plain function, without any other file naming it.
#pragma once

namespace jumpboard {

/// Call `fastest<&plain>(...)` to run `plain`, or its fast twin if one is linked in.
template <auto Plain>
inline auto fastest = Plain;

/// A constant of this type makes `Twin` stand in for `Plain` when the program starts.
template <auto Plain, decltype(Plain) Twin>
struct SpeedUp {
    SpeedUp() noexcept { fastest<Plain> = Twin; }
};

}  // namespace jumpboard
