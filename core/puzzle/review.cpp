#include "puzzle/review.hpp"

#include <algorithm>
#include <charconv>

#include "text/ascii.hpp"

namespace jumpboard {
namespace {

std::optional<int> take_coordinate(std::string_view& text) {
    // Far off any board, and still safe to add to.
    constexpr int largest = 1'000'000;

    text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(" \t\n"));
    text.remove_prefix(word.size());

    int number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error != std::errc() || end != word.data() + word.size() || number < -largest ||
        number > largest) {
        return std::nullopt;
    }
    return number;
}

}  // namespace

std::optional<Cell> take_square(std::string_view& text) {
    const std::optional<int> row = take_coordinate(text);
    const std::optional<int> column = take_coordinate(text);
    if (!row || !column) {
        return std::nullopt;
    }
    return Cell{*row - 1, *column - 1};
}

}  // namespace jumpboard
