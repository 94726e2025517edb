// The key that was struck and the key that was meant, character by character.
#pragma once

#include <string>
#include <vector>

#include "judge/puzzle.hpp"
#include "puzzles/wertyu/keyboard.hpp"
#include "text/string_list.hpp"

namespace jumpboard::wertyu {

struct Evidence {
    std::string summary;
    StringList keyboard;  ///< its rows
    std::string meant;    ///< the whole line

    static void fields(auto& self, auto& field) {
        field("summary", self.summary);
        field("keyboard", self.keyboard);
        field("meant", self.meant);
    }
};

Evidence explain(const Typed& typed, Focus focus);

}  // namespace jumpboard::wertyu
