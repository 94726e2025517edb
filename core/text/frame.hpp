// Finds an input inside what gets copied along with it: headings, Markdown fences, the sample
// output, a label or a prompt.
#pragma once

#include <string_view>

#include "text/notes.hpp"

namespace jumpboard {

/// Whether a line could be a puzzle's data, as "INPUT" could be a line of typing.
using DataTest = bool (*)(std::string_view line);

/// For puzzles whose lines never look like a heading.
constexpr bool never_data(std::string_view /*line*/) {
    return false;
}

/// The text inside its frame. A heading that passes `is_data` is left where it is.
std::string_view strip_frame(std::string_view text, DataTest is_data, Notes& notes);

}  // namespace jumpboard
