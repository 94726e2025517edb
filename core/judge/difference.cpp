#include "judge/difference.hpp"

#include <algorithm>

#include "judge/alignment.hpp"
#include "text/ascii.hpp"
#include "text/sentence.hpp"

namespace jumpboard {
namespace {

std::string letters_and_digits(std::string_view text) {
    std::string kept;
    for (const char character : text) {
        if (is_letter(character) || is_digit(character)) {
            kept += to_lower(character);
        }
    }
    return kept;
}

std::size_t common_prefix(std::string_view one, std::string_view other) {
    return std::ranges::mismatch(one, other).in1 - one.begin();
}

/// A long line is quoted from just before its difference.
std::string excerpt(std::string_view line, std::size_t column) {
    constexpr std::size_t lead = 12;
    if (column <= 3 * lead) {
        return quoted(line);
    }
    return "\"..." + quoted(line.substr(column - lead)).substr(1);
}

/// A right answer may have blank lines. The user's lines are paired only with those that are not
/// blank.
int nonblank_lines_before(const Strings& lines, int line) {
    int count = 0;
    for (int index = 0; index < std::min<int>(line, std::ssize(lines)); ++index) {
        count += is_blank(lines[index]) ? 0 : 1;
    }
    return count;
}

std::string describe_spacing(std::string_view text, bool at_line_start) {
    if (text.empty()) {
        return "the end of the output";
    }
    if (text.front() == '\n') {
        return at_line_start ? "a blank line" : "the end of the line";
    }
    if (is_space(text.front())) {
        return text.front() == ' ' ? "a space" : "a tab";
    }
    return quoted(take_line(text));
}

}  // namespace

std::string_view nonblank_line(std::string_view text, int index) {
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        if (!is_blank(line) && index-- == 0) {
            return line;
        }
    }
    return text;
}

Comparison compare_answers(std::string_view given, std::string_view expected) {
    Comparison comparison;
    while (!given.empty()) {
        if (const std::string_view line = take_line(given); !is_blank(line)) {
            comparison.given.emplace_back(line);
        }
    }
    while (!expected.empty()) {
        comparison.expected.emplace_back(take_line(expected));
    }

    for (int paired = 0; comparison.line < std::ssize(comparison.expected); ++comparison.line) {
        const std::string_view right = comparison.expected[comparison.line];
        if (is_blank(right)) {
            continue;
        }
        std::string_view own;
        if (paired < std::ssize(comparison.given)) {
            own = comparison.given[paired++];
        }
        if (!same_but_for_spacing(own, right)) {
            comparison.column = static_cast<int>(common_prefix(own, right));
            break;
        }
    }
    return comparison;
}

Difference content_difference(std::string_view given, const Comparison& comparison) {
    const std::string_view own =
        nonblank_line(given, nonblank_lines_before(comparison.expected, comparison.line));
    if (comparison.line == std::ssize(comparison.expected)) {
        if (std::ranges::all_of(comparison.expected, is_blank)) {
            const bool has_spaces = !comparison.expected.empty() && !comparison.expected[0].empty();
            return {own,
                    concat("Found ", quoted(own), ", but expected ",
                           has_spaces ? "a line of spaces." : "an empty line."),
                    true};
        }
        return {own, concat("Found the extra line ", quoted(own), " after a right answer."), true};
    }

    const std::string_view right = comparison.expected[comparison.line];
    if (own.empty() && comparison.given.empty() && comparison.expected.size() == 1 &&
        !given.empty()) {
        return {given,
                concat("Found ", given.starts_with('\n') ? "an empty line" : "a line of spaces",
                       ", but expected ", quoted(right), '.')};
    }
    if (own.empty()) {
        return {own, concat("Expected ", quoted(right), ", but the output has no line for it.")};
    }

    const std::string sentence = concat("Found ", excerpt(own, comparison.column),
                                        ", but expected ", excerpt(right, comparison.column), '.');
    const std::string_view place = own.substr(comparison.column);
    if (equal_ignoring_case(own, right)) {
        return {place, sentence + " Only the capitals differ, and the judge minds them.", true};
    }
    const std::string words = letters_and_digits(right);
    if (std::ranges::any_of(words, is_letter) && letters_and_digits(own) == words) {
        return {place, sentence + " The words are right, but not the punctuation."};
    }
    return {place, sentence};
}

Difference spacing_difference(std::string_view output, std::string_view expected, bool is_last) {
    const std::size_t offset = common_prefix(output, expected);
    const bool at_line_start = offset == 0 || output[offset - 1] == '\n';
    const std::string_view rest = output.substr(offset);
    const std::string_view wanted = expected.substr(offset);

    if (rest.empty() && wanted == "\n" && !at_line_start) {
        return {rest, "The last line has no line break after it, and the judge wants one.", true};
    }
    return {rest.substr(0, 1),
            concat("Only the spacing differs: found ", describe_spacing(rest, at_line_start),
                   ", but expected ",
                   wanted.empty() && !is_last ? "the next answer"
                                              : describe_spacing(wanted, at_line_start),
                   '.'),
            true};
}

}  // namespace jumpboard
