#include "puzzles/wertyu/editing.hpp"

#include <algorithm>
#include <string_view>

#include "puzzles/wertyu/solver.hpp"
#include "text/diagnostic.hpp"

namespace jumpboard::wertyu {
namespace {

char struck_for(char meant) {
    if (!find_key(meant)) {
        return meant;
    }
    const char struck = garble(std::string(1, meant)).line.front();
    return is_lower(meant) ? to_lower(struck) : struck;
}

}  // namespace

Typed starter() {
    return garble("HELLO");
}

Typed garble(const std::string& plain) {
    Typed typed;
    for (std::size_t offset = 0; offset < plain.size(); ++offset) {
        const std::optional<Cell> key = find_key(plain[offset]);
        if (plain[offset] == ' ') {
            typed.line += ' ';
        } else if (key && key->column + 1 < std::ssize(key_rows[key->row])) {
            typed.line += key_rows[key->row][key->column + 1];
        } else {
            refuse(phrase("There is no key to the right of ",
                          describe_character(std::string_view(plain).substr(offset)), '.'));
        }
    }
    return typed;
}

Typed reword(const Rewording& rewording) {
    const std::string& line = rewording.typed.line;
    const std::string& plain = rewording.plain;
    std::string meant(line.size(), ' ');
    shift_left(line, meant);

    // What is the same at the start and at the end keeps its keys.
    const auto start = std::ranges::mismatch(meant, plain).in1 - meant.begin();
    const auto end =
        std::mismatch(meant.rbegin(), meant.rend() - start, plain.rbegin(), plain.rend() - start)
            .first -
        meant.rbegin();

    Typed typed{plain};
    std::copy_n(line.begin(), start, typed.line.begin());
    std::copy_n(line.rbegin(), end, typed.line.rbegin());
    std::transform(plain.begin() + start, plain.end() - end, typed.line.begin() + start,
                   struck_for);
    return typed;
}

}  // namespace jumpboard::wertyu
