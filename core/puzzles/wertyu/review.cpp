#include "puzzles/wertyu/hunting.hpp"

namespace jumpboard::wertyu {

Review review(const Typed& typed, const Attempt& attempt) {
    if (attempt.given.empty() || attempt.column >= std::ssize(typed.line)) {
        return {"A line of output has one character for each that was typed."};
    }
    const char struck = typed.line[attempt.column];
    if (struck == ' ') {
        return {
            phrase("Character ", attempt.column + 1, " is a space, and spaces stay as they are.")};
    }
    return {phrase("Character ", attempt.column + 1, " is ", struck,
                   ", and the key to its left is ", left_of(struck), " on the keyboard.")};
}

}  // namespace jumpboard::wertyu
