#include "format/statement.hpp"

#include <algorithm>
#include <array>

#include "text/ascii.hpp"
#include "text/sentence.hpp"
#include "text/unicode.hpp"

namespace jumpboard::format {
namespace {

constexpr auto boilerplate = std::to_array<std::string_view>({
    "constraints",
    "all input values are integers",
    "all values in input are integers",
    "all values in the input are integers",
});

constexpr auto flattened_powers = std::to_array<std::string_view>(
    {"103", "104", "105", "106", "107", "108", "109", "1010", "1012", "1015", "1018"});

bool is_prose(const SourceLine& line) {
    int words = 0;
    for (Tokens tokens = tokens_of(line); !tokens.at_end() && words < 3;) {
        const bool is_ours = tokens.is_next("and") || tokens.is_next("or") ||
                             tokens.is_next("not") || tokens.peek().is_remainder_sign();
        words = tokens.take().kind == Token::Kind::name && !is_ours ? words + 1 : 0;
    }
    return words == 3;
}

/// The outermost stretches in round brackets or between "$" signs that hold a comparison.
std::vector<SourceLine> formulas_in(const SourceLine& line) {
    const bool is_tex = contains(line.text, "$");
    std::vector<SourceLine> formulas;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t offset = 0; offset < line.text.size(); ++offset) {
        const char sign = line.text[offset];
        const bool closes = depth > 0 && sign == (is_tex ? '$' : ')');
        if (closes && --depth == 0) {
            formulas.push_back(part_of(line, line.text.substr(start, offset - start)));
        } else if (!closes && sign == (is_tex ? '$' : '(') && depth++ == 0) {
            start = offset + 1;
        }
    }
    std::erase_if(formulas, [](const SourceLine& formula) { return !has_comparison(formula); });
    return formulas;
}

}  // namespace

SourceLine part_of(const SourceLine& line, std::string_view part) {
    const std::string_view before(line.text.data(), part.data() - line.text.data());
    const int column = line.place.column + static_cast<int>(count_characters(before));
    return {part, {line.place.line, column, static_cast<int>(count_characters(part))}};
}

Tokens tokens_of(const SourceLine& line) {
    return {line.text, Notation::statement, line.place};
}

bool has_comparison(const SourceLine& line) {
    for (Tokens tokens = tokens_of(line); !tokens.at_end();) {
        const Token& token = tokens.take();
        if (token.kind == Token::Kind::sign &&
            token.text.find_first_of("<=>") != std::string::npos) {
            return true;
        }
    }
    return false;
}

SourceLine without_bullet(const SourceLine& line) {
    if (!line.text.starts_with("- ") && !line.text.starts_with("* ")) {
        return line;
    }
    const std::string_view rest = trim(line.text.substr(1));
    if (line.text[0] == '-' && is_digit(rest[0])) {
        refuse_at(line.place,
                  "This dash may be a bullet or a minus. Delete it, or the space after it.");
    }
    return part_of(line, rest);
}

bool is_boilerplate(std::string_view line) {
    return std::ranges::count(boilerplate, lower_cased(std::string(trim(line, "-*.: ")))) > 0;
}

std::vector<SourceLine> formulas_of(const SourceLine& line) {
    std::vector<SourceLine> formulas = is_prose(line) ? formulas_in(line) : std::vector{line};
    if (formulas.empty() || !has_comparison(line)) {
        refuse_at(line.place,
                  "This is not a constraint, such as 1 <= n <= 100 or distinct a. Delete it or, if "
                  "it is a line of the input, move it above the constraints.");
    }
    return formulas;
}

void refuse_lost_exponent(const SourceLine& formula) {
    // Someone who types "<=" has not copied the line from a page.
    const bool is_copied = contains(formula.text, "≤") || contains(formula.text, "⩽");
    std::string before;
    for (Tokens tokens = tokens_of(formula); !tokens.at_end(); before = tokens.take().text) {
        const Token& token = tokens.peek();
        const bool is_meant = before == "(" && tokens.is_next(")", 1);
        if (std::ranges::count(flattened_powers, token.text) > 0 && !is_meant &&
            (is_copied || before == "*")) {
            refuse_at(token.place, concat("A raised digit is often lost in copying. Write 10^",
                                          token.text.substr(2), ", or (", token.text,
                                          ") if that number is meant."));
        }
    }
}

void refuse_promise_in_prose(const SourceLine& line) {
    if (!contains(line.text, " distinct") || !is_prose(line)) {
        return;
    }
    for (Tokens tokens = tokens_of(line); !tokens.at_end();) {
        if (tokens.take().text == "distinct") {
            refuse_at(line.place,
                      "A sentence's \"distinct\" is not read. Add a line such as distinct a, or "
                      "delete the word.");
        }
    }
}

}  // namespace jumpboard::format
