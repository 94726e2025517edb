// Finds the conditions in a line that may have been pasted from a problem's statement.
#pragma once

#include <string_view>
#include <vector>

#include "format/shape.hpp"
#include "format/tokens.hpp"

namespace jumpboard::format {

/// `part` lies within the line's text.
SourceLine part_of(const SourceLine& line, std::string_view part);

Tokens tokens_of(const SourceLine& line);
bool has_comparison(const SourceLine& line);
SourceLine without_bullet(const SourceLine& line);

/// Whether it is a heading or a stock sentence that says nothing new, such as "Constraints".
bool is_boilerplate(std::string_view line);

/// The line itself, or the conditions that a sentence has in brackets. It refuses if there are
/// none.
std::vector<SourceLine> formulas_of(const SourceLine& line);

/// Copying turns 10⁹ into 109, and a search within that limit would pass a program that overflows.
void refuse_lost_exponent(const SourceLine& formula);

/// Only a sentence's formulas are read, so its "distinct" would be dropped unseen.
void refuse_promise_in_prose(const SourceLine& line);

}  // namespace jumpboard::format
