// The facts about a puzzle that shared code needs.
#pragma once

#include <cstdint>
#include <string_view>

#include "puzzle/layout.hpp"
#include "text/frame.hpp"

namespace jumpboard {

struct About {
    std::string_view id;
    std::string_view title;
    Layout layout;
    DataTest is_data = never_data;
    /// If not, an answer's punctuation is only the wording around it.
    bool signs_are_data = false;
};

/// The judges' sites, which differ in how they compare outputs.
enum class Site : std::uint8_t {
    uva,     ///< wants the final line break
    kattis,  ///< ignores letter case, and the amount of white space
    other,
};

/// A site that sets the problem. A puzzle whose judges differ derives from this to add their
/// limits.
struct Judge {
    std::string_view name;
    std::string_view aliases;  ///< separated by spaces
    Site site = Site::other;
};

/// How much a text looks like a puzzle's input, whether or not it reads.
enum class Resemblance : std::uint8_t {
    none,
    near,        ///< too little to choose the puzzle, but enough to suggest it
    weak,        ///< the text would read, but nothing in it points to this puzzle
    loose,       ///< this puzzle's shape, but one that a text can have by chance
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
