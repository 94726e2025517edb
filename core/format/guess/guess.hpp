// Guesses an input format from samples. docs/formats.md says what it finds.
#pragma once

#include <string>
#include <vector>

namespace jumpboard::format {

/// The format reads every sample that is not empty. It refuses if all are, or if one is no text.
std::string guess_format(std::vector<std::string> samples);

}  // namespace jumpboard::format
