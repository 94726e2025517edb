#include "puzzles/wertyu/solver.hpp"

#include <algorithm>

#include "text/byte_table.hpp"

namespace jumpboard::wertyu {
namespace {

constexpr ByteTable as_the_judge_types(left_of);

/// In a line with lower case, Caps Lock was off: a letter that was meant is small too, even one
/// that came out as punctuation.
constexpr ByteTable with_lower_case([](char struck) {
    const char meant = left_of(struck);
    return is_upper(struck) ? meant : to_lower(meant);
});

}  // namespace

void shift_left(std::string_view line, std::span<char> meant) {
    const bool has_lower_case = std::ranges::any_of(line, is_lower);
    (has_lower_case ? with_lower_case : as_the_judge_types).translate(line, meant);
}

Outcome Solver::answer(const Typed& typed, AnswerSheet& sheet) {
    shift_left(typed.line, sheet.output.extend(typed.line.size()));
    sheet.output << '\n';
    return {typed.line.empty() ? "empty line" : "decoded", true};
}

}  // namespace jumpboard::wertyu
