// Says in a sentence how a user's answer differs from the right one.
#pragma once

#include <string>
#include <string_view>

#include "judge/review.hpp"

namespace jumpboard {

struct Complaint {
    std::string_view place;  ///< a view into the user's output
    std::string sentence;
    bool wording_only = false;  ///< the answer means the right thing, so no reason need follow
};

/// Pairs the lines of two answers, and finds the first pair that differs in more than spacing.
Attempt compare_answers(std::string_view given, std::string_view expected);

Complaint complain_of_content(std::string_view given, const Attempt& attempt);

/// For two texts that differ in spacing only.
Complaint complain_of_spacing(std::string_view given, std::string_view expected);

/// The line of a text that is so many filled lines down; empty, at its end, if there is none.
std::string_view filled_line(std::string_view text, int index);

}  // namespace jumpboard
