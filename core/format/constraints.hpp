// Reads the lower part of a format in our own language, as a person or a statement writes it.
#pragma once

#include <span>
#include <vector>

#include "format/shape.hpp"

namespace jumpboard::format {

/// One condition that cannot be split any further.
struct Constraint {
    Expression condition;
    SourceLine line;
};

struct Constraints {
    std::vector<Constraint> conditions;
    std::vector<Promise> promises;
};

bool is_constraint(const SourceLine& line);

/// What the lines say of a value's type is put into `format` at once.
Constraints parse_constraints(std::span<const SourceLine> lines, Format& format);

}  // namespace jumpboard::format
