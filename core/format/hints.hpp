// Values that are worth trying, since the samples or the reference solution have them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "format/integer.hpp"

namespace jumpboard::format {

struct Hints {
    std::vector<std::string> samples;
    std::vector<std::string> words;
    std::vector<Integer> numbers;
};

/// `source` is a program in any language. Its quoted texts and its numbers are taken.
Hints hints_from(std::vector<std::string> samples, std::string_view source);

}  // namespace jumpboard::format
