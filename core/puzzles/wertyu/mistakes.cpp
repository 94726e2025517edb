// The known mistakes, each as a small wrong solver.
#include <algorithm>
#include <string>
#include <vector>

#include "puzzles/wertyu/puzzle.hpp"

namespace jumpboard::wertyu {
namespace {

constexpr Mistake no_backslash = {
    "backslash-missing", "Forget the backslash", "Your program does not know the backslash.",
    "In most languages it must be written twice in a string: \"\\\\\".", Part::method};
constexpr Mistake no_backquote = {"backquote-missing", "Forget the backquote",
                                  "Your program does not turn 1 into the backquote.",
                                  "The top row starts with `, to the left of 1.", Part::method};
constexpr Mistake no_digits = {"number-row-missing", "Forget the number row",
                               "Your program does not shift the number row.",
                               "Digits, - and = move one key to the left too.", Part::method};
constexpr Mistake only_letters = {
    "letters-only", "Shift only letters", "Your program shifts only the letters.",
    "Digits and punctuation move one key to the left too.", Part::method};
constexpr Mistake rightward = {
    "shifts-right", "Shift to the right", "Your program moves each key to the right.",
    "The hands were too far right, so each key must move left.", Part::method};
constexpr Mistake one_space = {
    "spaces-collapsed", "Read word by word",
    "Your program prints one space between words, whatever was typed.",
    "Read whole lines or single characters, not words: every space is data.", Part::method};
constexpr Mistake no_spaces = {"spaces-dropped", "Drop the spaces",
                               "Your program drops the spaces.", "A space is printed as it is.",
                               Part::method};
constexpr Mistake no_indent = {"leading-spaces-dropped", "Drop leading spaces",
                               "Your program drops the spaces at the start of a line.",
                               "Do not skip white space before you read a line.", Part::method};
constexpr Mistake no_tail = {"trailing-spaces-dropped", "Drop trailing spaces",
                             "Your program drops the spaces at the end of a line.",
                             "Take off only the line break, not all white space.", Part::method};
constexpr Mistake skips_empty = {"empty-lines-dropped", "Skip empty lines",
                                 "Your program drops empty lines.", "An empty line is printed too.",
                                 Part::method};
constexpr Mistake stops_at_empty = {"stops-at-empty-line", "Stop at an empty line",
                                    "Your program stops at an empty line.",
                                    "Only the end of the input ends it.", Part::method};

std::string decoded(std::string_view line) {
    return Puzzle::solve({std::string(line)}) + '\n';
}

/// A key that is missing from a program's table is either printed as it is, or dropped.
void add_missing_keys(const Mistake& mistake, std::string_view keys,
                      std::vector<WrongSolver<Typed>>& all) {
    for (const bool dropped : {false, true}) {
        all.push_back(case_by_case<Typed>(mistake, [=](const Typed& typed) {
            std::string line;
            for (const char key : typed.line) {
                if (!is_one_of(key, keys)) {
                    line += left_of(key);
                } else if (!dropped) {
                    line += key;
                }
            }
            return line + '\n';
        }));
    }
}

/// The keys are one long string, in which each row runs on into the next.
std::string shifted_right(const Typed& typed) {
    const std::string keys = concat(key_rows[0], key_rows[1], key_rows[2], key_rows[3], '\0');
    std::string line = typed.line;
    for (char& key : line) {
        key = key == ' ' ? key : keys[keys.find(key) + 1];
    }
    return line + '\n';
}

Strings up_to_an_empty_line(std::span<const Typed> lines) {
    Strings answers;
    for (const Typed& typed : lines) {
        if (typed.line.empty()) {
            break;
        }
        answers.push_back(decoded(typed.line));
    }
    return answers;
}

}  // namespace

std::vector<WrongSolver<Typed>> Puzzle::wrong_solvers() {
    std::vector<WrongSolver<Typed>> all;
    add_missing_keys(no_backslash, "\\", all);
    add_missing_keys(no_backquote, "1", all);
    add_missing_keys(no_digits, key_rows[0], all);
    add_missing_keys(only_letters, "1234567890-=[]\\;',./", all);

    const auto add = [&](const Mistake& mistake, std::string (*answer)(const Typed&)) {
        all.push_back(case_by_case<Typed>(mistake, answer));
    };
    add(rightward, shifted_right);
    add(one_space, [](const Typed& typed) { return decoded(respaced(typed.line, " ")); });
    add(no_spaces, [](const Typed& typed) { return decoded(respaced(typed.line, "")); });
    add(no_indent, [](const Typed& typed) {
        const std::string_view line = typed.line;
        return decoded(line.substr(std::min(line.find_first_not_of(' '), line.size())));
    });
    add(no_tail, [](const Typed& typed) {
        return decoded(typed.line.substr(0, typed.line.find_last_not_of(' ') + 1));
    });
    add(skips_empty,
        [](const Typed& typed) { return typed.line.empty() ? "" : decoded(typed.line); });
    all.push_back({stops_at_empty, up_to_an_empty_line});
    return all;
}

}  // namespace jumpboard::wertyu
