// Simpler inputs to try in place of one that makes a program fail.
#pragma once

#include <optional>
#include <string>

#include "judge/entry.hpp"
#include "text/source.hpp"

namespace jumpboard {

/// Whether the judge could send exactly this text.
bool is_legal_input(const Edition& edition, std::string_view text);

struct SimplerInput {
    std::string text;
    int number = 0;
};

/// The first legal variant whose number is `from` or more. Variants that drop whole cases come
/// first, and then each case's own.
std::optional<SimplerInput> simpler_input(const Edition& edition, const Source& source, int from);

}  // namespace jumpboard
