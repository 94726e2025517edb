// Makes a legal input of a format.
#pragma once

#include <string>

#include "format/hints.hpp"
#include "format/tree.hpp"
#include "puzzle/generating.hpp"
#include "puzzle/random.hpp"

namespace jumpboard::format {

/// Refuses, at the line that failed most often, if many tries give none.
std::string generate(const Format& format, Kind kind, const Hints& hints, Random& random);

}  // namespace jumpboard::format
