// What a puzzle says about a user's wrong answer to one case.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grid/cell.hpp"
#include "text/ascii.hpp"

namespace jumpboard {

/// The user's lines for one case beside the right ones, and where they first differ.
struct Comparison {
    Strings given;
    Strings expected;
    int line = 0;    ///< of `expected`, from 0; past its end if the user has extra lines
    int column = 0;  ///< in that line, from 0
};

struct Review {
    /// Why the right answer is right, or the user's is wrong.
    std::string reason;

    /// The squares that the user's answer names, line by line, for the picture.
    std::vector<std::optional<Cell>> squares;

    // The other two are for a puzzle with several right answers, where lines cannot be compared.

    /// The user's answer in the judge's form, if it is a right one.
    std::optional<std::string> equivalent;

    /// The line of the user's answer where it goes wrong. If set, `reason` is the whole message.
    std::optional<int> wrong_line;
};

/// Removes "row column" from the start of a text, whatever spacing lies around the two numbers.
std::optional<Cell> take_square(std::string_view& text);

}  // namespace jumpboard
