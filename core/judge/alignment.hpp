// Finds each case's answer in a program's output, and marks it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/layout.hpp"

namespace jumpboard {

enum class Mark : std::uint8_t {
    right,
    spacing,  ///< right but for spaces and line breaks
    wrong,
    missing,     ///< the output ended before this case
    not_judged,  ///< outside the statement, or after such a case whose answer has no clear end
};

constexpr auto names_of(Mark /*unused*/) {
    return std::array{"right", "spacing", "wrong", "missing", "not judged"};
}

struct Expected {
    std::string_view answer;
    bool judged = true;
};

struct Aligned {
    Mark mark = Mark::not_judged;
    std::string_view given;  ///< a view into the output, with the blank line before it
};

struct Alignment {
    std::vector<Aligned> cases;
    std::string_view left_over;     ///< output after the last case
    std::optional<int> lost_after;  ///< the case whose answer has no clear end
};

/// Whether only spaces and line breaks differ. Numbers must still start and end in the same places.
bool same_but_for_spacing(std::string_view one, std::string_view other, bool by_words = false);

/// `by_words` forgives letter case and the amount of white space, as Kattis does.
Alignment align(const Layout& layout, std::span<const Expected> expected, std::string_view output,
                bool by_words);

}  // namespace jumpboard
