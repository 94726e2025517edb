// One table look-up a character. Time: O(length).
#pragma once

#include <span>
#include <string_view>

#include "judge/puzzle.hpp"
#include "puzzles/wertyu/keyboard.hpp"

namespace jumpboard::wertyu {

/// Fills `meant`, which is as long as `line`.
void shift_left(std::string_view line, std::span<char> meant);

/// A clean file needs no splitting into lines: line breaks, like spaces, simply stay.
std::optional<std::string> shortcut(std::string_view text);

struct Solver {
    static Outcome answer(const Typed& typed, AnswerSheet& sheet);
};

}  // namespace jumpboard::wertyu
