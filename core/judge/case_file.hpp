// Cases as the judge writes them, and the file that they make together.
#pragma once

#include <string>

#include "judge/run.hpp"
#include "text/string_list.hpp"

namespace jumpboard {

/// Reads a source in any form, and gives each case's text in the judge's form.
StringList print_cases(const Edition& edition, const Source& source);

/// Adds what the judge puts around cases: a count, blank lines, a closing board.
std::string join_cases(const Layout& layout, const StringList& cases);

}  // namespace jumpboard
