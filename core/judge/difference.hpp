// Says in a sentence how a user's answer differs from the right one.
#pragma once

#include <string>
#include <string_view>

#include "puzzle/review.hpp"

namespace jumpboard {

struct Difference {
    std::string_view place;  ///< a view into the user's output
    std::string sentence;
    bool wording_only = false;  ///< only the wording is wrong, so no reason is added
};

/// Pairs the lines of two answers, and finds the first pair that differs in more than spacing.
Comparison compare_answers(std::string_view given, std::string_view expected);

Difference content_difference(std::string_view given, const Comparison& comparison);

/// For an answer that differs in spacing only. `output` runs from that answer's start to the end of
/// the whole output.
Difference spacing_difference(std::string_view output, std::string_view expected, bool is_last);

/// Line `index` of those that are not blank; an empty view at the text's end if there is none.
std::string_view nonblank_line(std::string_view text, int index);

}  // namespace jumpboard
