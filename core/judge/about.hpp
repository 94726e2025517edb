// The facts about a puzzle that shared code needs and that are no function.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "text/frame.hpp"

namespace jumpboard {

/// One site's edition of a problem. Editions share the rules and may differ in their limits.
struct Judge {
    std::string_view name;
    std::string_view aliases;  ///< separated by spaces
};

/// How the judge puts cases into one file.
struct Layout {
    bool single_case = false;
    bool counted = false;  ///< the first line is the number of cases
    bool echoes = false;   ///< the output is about as long as the input, so room is made at once
    std::string_view before_case;
    std::string_view after_case;
    std::string_view closing;
    std::string_view between_answers;
    std::string_view answer_label;  ///< starts each answer, before the case's number and a colon
};

struct About {
    std::string_view id;
    std::string_view title;
    std::span<const Judge> judges;  ///< the plain id means the first
    Layout layout;
    DataTest is_data = never_data;
};

/// How much the start of a text looks like a puzzle's input, whether or not it reads.
enum class Likeness : std::uint8_t {
    none,
    faint,       ///< nothing speaks against it
    plausible,   ///< only the characters that this puzzle uses
    structured,  ///< a shape that no other puzzle has
};

/// A case's answer in a word or two, for the case list.
struct Outcome {
    std::string_view label;
    bool positive = true;

    bool operator==(const Outcome&) const = default;

    static void fields(auto& self, auto& field) {
        field("label", self.label);
        field("positive", self.positive);
    }
};

}  // namespace jumpboard
