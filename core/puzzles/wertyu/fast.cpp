// A clean file needs no splitting into lines: line breaks, like spaces, simply stay. So the whole
// file goes through one table, sixteen bytes at a time.
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "puzzles/wertyu/puzzle.hpp"

namespace jumpboard::wertyu {
namespace {

constexpr ByteSet clean([](char byte) { return byte == '\n' || is_legal(byte); });
constexpr ByteTable<'\'', ']'> shift_left(left_of);

}  // namespace

std::optional<std::string> Puzzle::solve_clean_file(std::string_view text) {
    if (!text.ends_with('\n') || !all_in(text, clean)) {
        return std::nullopt;
    }
    Writer output;
    translate(text, shift_left, output.extend(text.size()));
    return std::move(output).take();
}

/// The plain solver builds its table again for each line.
std::string Puzzle::fast_solve(const Typed& typed) {
    if (!all_in(typed.line, clean)) {
        return solve(typed);
    }
    std::string meant = typed.line;
    translate(typed.line, shift_left, meant);
    return meant;
}

}  // namespace jumpboard::wertyu
