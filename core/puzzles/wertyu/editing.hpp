// The edits that need to know the rules.
#pragma once

#include <string>

#include "puzzles/wertyu/keyboard.hpp"

namespace jumpboard::wertyu {

Typed starter();

/// What the hands type, one key too far right, for a plain line. Refuses a character that the
/// judge's input could never decode to.
Typed garble(const std::string& plain);

struct Rewording {
    Typed typed;
    std::string plain;  ///< what the line should say

    static void fields(auto& self, auto& field) {
        field("typed", self.typed);
        field("plain", self.plain);
    }
};

/// Garbles only the part of the plain text that has changed: garbling it all would turn a struck
/// Q, which is passed on as Q, into W. Keeps lower case, and characters that have no key.
Typed reword(const Rewording& rewording);

}  // namespace jumpboard::wertyu
