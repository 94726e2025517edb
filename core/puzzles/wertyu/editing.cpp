#include "puzzles/wertyu/editing.hpp"

#include "text/diagnostic.hpp"

namespace jumpboard::wertyu {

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

}  // namespace jumpboard::wertyu
