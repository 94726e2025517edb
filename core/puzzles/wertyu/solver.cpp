#include "puzzles/wertyu/solver.hpp"

#include "text/scan.hpp"

namespace jumpboard::wertyu {
namespace {

constexpr ByteTable<'\'', ']'> as_the_judge_types(left_of);

/// In a line with lower case, Caps Lock was off: a letter that was meant is small too, even one
/// that came out as punctuation.
constexpr ByteTable<'\'', 'z'> with_lower_case([](char struck) {
    const char meant = left_of(struck);
    return is_upper(struck) ? meant : to_lower(meant);
});

constexpr ByteSet not_lower_case([](char character) { return !is_lower(character); });

}  // namespace

void shift_left(std::string_view line, std::span<char> meant) {
    const std::string_view rest = line.substr(prefix_in(line, not_lower_case));
    if (std::ranges::any_of(rest, is_lower)) {
        translate(line, with_lower_case, meant);
    } else {
        translate(line, as_the_judge_types, meant);
    }
}

std::optional<std::string> shortcut(std::string_view text) {
    static constexpr ByteSet clean([](char byte) { return byte == '\n' || is_legal(byte); });
    if (!text.ends_with('\n') || !all_in(text, clean)) {
        return std::nullopt;
    }
    Writer output;
    translate(text, as_the_judge_types, output.extend(text.size()));
    return std::move(output).take();
}

Outcome Solver::answer(const Typed& typed, AnswerSheet& sheet) {
    shift_left(typed.line, sheet.output.extend(typed.line.size()));
    sheet.output << '\n';
    return {typed.line.empty() ? "empty line" : "decoded", true};
}

}  // namespace jumpboard::wertyu
