#include "judge/tokens.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "judge/output.hpp"
#include "text/ascii.hpp"
#include "text/sentence.hpp"

namespace jumpboard {
namespace {

/// Decimals that agree this well were probably meant to be compared with a tolerance.
constexpr double nearly_equal = 1e-4;

constexpr bool is_white_space(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

/// Removes from the front of `text` a stretch that is all white space, or that has none.
std::string_view take_stretch(std::string_view& text, bool of_white_space) {
    std::size_t size = 0;
    while (size < text.size() && is_white_space(text[size]) == of_white_space) {
        ++size;
    }
    const std::string_view stretch = text.substr(0, size);
    text.remove_prefix(size);
    return stretch;
}

std::optional<double> number_in(std::string_view token) {
    // `strtod` would also read "nan", "inf" and hexadecimal.
    const auto is_decimal = [](char each) { return is_digit(each) || is_one_of(each, "+-.eE"); };
    if (token.empty() || !std::ranges::all_of(token, is_decimal)) {
        return std::nullopt;
    }
    const std::string text(token);
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    return *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// On Windows every program prints CRLF, so that equals a line break.
bool is_same_spacing(std::string_view one, std::string_view other) {
    while (!one.empty() && !other.empty()) {
        one.remove_prefix(one.starts_with("\r\n") ? 1 : 0);
        other.remove_prefix(other.starts_with("\r\n") ? 1 : 0);
        if (one.front() != other.front()) {
            return false;
        }
        one.remove_prefix(1);
        other.remove_prefix(1);
    }
    return one.empty() && other.empty();
}

/// Gives nothing if two tokens that differ as text count as equal. Otherwise it gives a sentence
/// to add to the complaint, which may be empty.
std::optional<std::string_view> objection_to(std::string_view given, std::string_view expected,
                                             const TokenRules& rules) {
    if (equal_ignoring_case(given, expected) && !rules.case_sensitive) {
        return std::nullopt;
    }
    const auto given_number = number_in(given);
    const auto expected_number = number_in(expected);
    if (!given_number || !expected_number) {
        return equal_ignoring_case(given, expected) ? " Only the capitals differ." : "";
    }

    const double error = std::abs(*given_number - *expected_number);
    const double size = std::abs(*expected_number);
    if (!rules.absolute_tolerance && !rules.relative_tolerance) {
        const bool has_point = contains(given, ".") || contains(expected, ".");
        return has_point && error <= nearly_equal * std::max(1.0, size)
                   ? " The numbers are close, but with no tolerance they are compared as text."
                   : "";
    }
    if (error <= rules.absolute_tolerance.value_or(0) ||
        error <= rules.relative_tolerance.value_or(0) * size) {
        return std::nullopt;
    }
    return " They differ by more than the tolerance.";
}

Diagnostic wrong_token(std::string_view output, std::string_view given, std::string_view expected,
                       std::string_view remark) {
    const Spot spot = spot_in(output, given);
    if (given.empty()) {
        const bool is_silent = std::ranges::all_of(output, is_white_space);
        return diagnostic_at(spot,
                             concat(is_silent ? "The output is empty" : "The output ends too soon",
                                    ": expected ", quoted(expected), '.'));
    }
    const std::string found = concat("Found ", quoted(given), " on line ", spot.line);
    return diagnostic_at(
        spot, expected.empty() ? concat(found, ", but expected no more output.")
                               : concat(found, ", but expected ", quoted(expected), '.', remark));
}

double tolerance_after(std::span<const std::string> flags, std::size_t index) {
    const auto number = index + 1 < flags.size() ? number_in(flags[index + 1]) : std::nullopt;
    if (!number || *number < 0) {
        refuse(concat("The flag ", flags[index], " needs a number, 0 or more, after it."));
    }
    return *number;
}

}  // namespace

TokenRules read_token_rules(std::span<const std::string> flags) {
    TokenRules rules;
    for (std::size_t index = 0; index < flags.size(); ++index) {
        const std::string& flag = flags[index];
        if (flag == "case_sensitive") {
            rules.case_sensitive = true;
        } else if (flag == "space_change_sensitive") {
            rules.space_change_sensitive = true;
        } else if (flag == "float_absolute_tolerance") {
            rules.absolute_tolerance = tolerance_after(flags, index++);
        } else if (flag == "float_relative_tolerance") {
            rules.relative_tolerance = tolerance_after(flags, index++);
        } else if (flag == "float_tolerance") {
            rules.absolute_tolerance = tolerance_after(flags, index++);
            rules.relative_tolerance = rules.absolute_tolerance;
        } else {
            refuse(concat("Outputs cannot be compared with the flag ", quoted(flag), '.'));
        }
    }
    return rules;
}

std::optional<Diagnostic> compare_tokens(std::string_view output, std::string_view answer,
                                         const TokenRules& rules) {
    // A wrong token says more than wrong spacing does, wherever it is.
    std::optional<std::string_view> wrong_spacing;
    std::string_view rest = output;

    while (!rest.empty() || !answer.empty()) {
        const std::string_view spacing = take_stretch(rest, true);
        const std::string_view expected_spacing = take_stretch(answer, true);
        if (rules.space_change_sensitive && !wrong_spacing &&
            !is_same_spacing(spacing, expected_spacing)) {
            wrong_spacing = spacing;
        }

        const std::string_view given = take_stretch(rest, false);
        const std::string_view expected = take_stretch(answer, false);
        if (given == expected) {
            continue;
        }
        if (const auto remark = objection_to(given, expected, rules)) {
            return wrong_token(output, given, expected, *remark);
        }
    }

    if (!wrong_spacing) {
        return std::nullopt;
    }
    const Spot spot = spot_in(output, *wrong_spacing);
    return diagnostic_at(spot, concat("The spaces or line breaks differ on line ", spot.line,
                                      ", and this problem minds them."));
}

}  // namespace jumpboard
