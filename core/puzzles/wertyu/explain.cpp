// What the page says and draws about an answer, and the edits that need the rules.
#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "puzzles/wertyu/puzzle.hpp"

namespace jumpboard::wertyu {
namespace {

/// Without quotes, these keys would be read as part of the sentence.
std::string in_sentence(char key) {
    const std::string name(1, key);
    return is_one_of(key, ".,;") ? jumpboard::quoted(name) : name;
}

bool ends_a_row(char character) {
    return std::ranges::any_of(key_rows,
                               [&](std::string_view row) { return row.ends_with(character); });
}

char struck_for(char meant) {
    if (!find_key(meant)) {
        return meant;
    }
    const char struck = garble(std::string(1, meant)).line.front();
    return is_lower(meant) ? to_lower(struck) : struck;
}

}  // namespace

Outcome Puzzle::outcome(const Answer& answer) {
    return {answer.empty() ? "empty line" : "decoded", true};
}

Evidence Puzzle::explain(const Typed& typed, const Answer& answer, Focus /*focus*/) {
    return {.summary = is_blank(typed.line)
                           ? "There is no key to move on this line: it is printed as it is."
                           : concat("One key to the left, the line says ", quoted(answer)),
            .keyboard = Strings(key_rows.begin(), key_rows.end()),
            .meant = answer};
}

Review Puzzle::review(const Typed& typed, const Answer& /*answer*/, const Comparison& comparison) {
    if (comparison.given.empty() || comparison.column >= std::ssize(typed.line)) {
        return {"A line of output has one character for each that was typed."};
    }
    const char struck = typed.line[comparison.column];
    if (struck == ' ') {
        return {concat("Character ", comparison.column + 1,
                       " is a space, and spaces stay as they are.")};
    }
    return {concat("Character ", comparison.column + 1, " is ", in_sentence(struck),
                   ", and the key to its left is ", in_sentence(left_of(struck)),
                   " on the keyboard.")};
}

Typed Puzzle::new_case() {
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
            refuse(concat("There is no key to the right of ",
                          describe_character(std::string_view(plain).substr(offset)), '.'));
        }
    }
    return typed;
}

Reworded reword(const Rewording& rewording) {
    const std::string& line = rewording.typed.line;
    std::string plain(Source(rewording.plain).text());
    std::optional<std::string> warning;
    if (const auto last_key = std::ranges::find_if(plain, ends_a_row); last_key != plain.end()) {
        warning = concat("There is no key to the right of ",
                         *last_key == '\'' ? "the apostrophe" : quoted({&*last_key, 1}),
                         ", so it is left out.");
        std::erase_if(plain, ends_a_row);
    }
    const std::string meant = Puzzle::solve(rewording.typed);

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

    // A punctuation key has no case, so the rest of the line decides the case of its letter. Warn
    // if that changes the text.
    const std::string result = Puzzle::solve(typed);
    if (const auto [wanted, got] = std::ranges::mismatch(plain, result);
        wanted != plain.end() && !warning) {
        warning = concat(quoted({&*wanted, 1}), " comes back as ", quoted({&*got, 1}),
                         ": it is typed as ", quoted({&typed.line[wanted - plain.begin()], 1}),
                         ", which has no upper or lower case.");
    }
    return {typed, warning};
}

}  // namespace jumpboard::wertyu
