// The plain text that gets copied along with a cryptogram: a heading, a clue, the instructions.
#pragma once

#include <string_view>
#include <vector>

#include "crack/english.hpp"

namespace jumpboard::crack {

/// The parts of a text that are not enciphered, in order. None if that would be all of it.
std::vector<std::string_view> find_captions(const English& english, std::string_view text);

}  // namespace jumpboard::crack
