#include "format/tokens.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <initializer_list>
#include <span>

#include "format/tree.hpp"
#include "text/ascii.hpp"
#include "text/sentence.hpp"
#include "text/unicode.hpp"

namespace jumpboard::format {
namespace {

struct Spelling {
    std::string_view written;
    std::string_view meant;  ///< empty for what means nothing
};

constexpr auto plain_spellings = std::to_array<Spelling>({
    {"<=", "<="},
    {">=", ">="},
    {"==", "="},
    {"!=", "!="},
    {"&&", "and"},
    {"||", "or"},
    {"!", "not"},
});

/// The first that fits is taken.
constexpr auto statement_spellings = std::to_array<Spelling>({
    {"≤", "<="},
    {"⩽", "<="},
    {"≦", "<="},
    {"\\le", "<="},
    {"\\leq", "<="},
    {"\\leqslant", "<="},
    {"≥", ">="},
    {"⩾", ">="},
    {"≧", ">="},
    {"\\ge", ">="},
    {"\\geq", ">="},
    {"\\geqslant", ">="},
    {"\\lt", "<"},
    {"\\gt", ">"},
    {"≠", "!="},
    {"\\ne", "!="},
    {"\\neq", "!="},
    {"<>", "!="},
    {"**", "^"},
    {"·", "*"},
    {"⋅", "*"},
    {"∙", "*"},
    {"×", "*"},
    {"\\cdot", "*"},
    {"\\times", "*"},
    {"−", "-"},
    {"–", "-"},
    {"∣", "|"},
    {"\\lvert", "|"},
    {"\\rvert", "|"},
    {"\\bmod", "%"},
    {"\\min", "min"},
    {"\\max", "max"},
    {"\\gcd", "gcd"},
    {"\\frac", "frac"},
    {"\\sum", "sum"},
    {"∑", "sum"},
    {"Σ", "sum"},
    {"the sum of", "sum"},
    {"sum of", "sum"},
    {"does not exceed", "<="},
    {"doesn't exceed", "<="},
    {"is at most", "<="},
    {"is at least", ">="},
    {"it is guaranteed that", ""},
    {"over all test cases", ""},
    {"\\left", ""},
    {"\\right", ""},
    {"\\(", ""},
    {"\\)", ""},
    {"\\,", ""},
    {"\\ ", ""},
    {"$", ""},
    {"`", ""},
    {"•", ""},
    {"ᵢ", ""},
    {"ⱼ", ""},
    {"’", "'"},
});

constexpr auto raised_digits =
    std::to_array<std::string_view>({"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"});

/// What may stand between groups of three digits. The last three are narrow or unbreakable spaces.
constexpr auto group_separators = std::to_array<std::string_view>(
    {",", " ", "'", "_", "\\,", "\\ ", "{,}", "\u00A0", "\u2009", "\u202F"});

bool is_name_character(char character) {
    return is_letter(character) || is_digit(character) || character == '_';
}

/// The plain form of a mathematical italic letter, as some browsers copy a formula's. Else 0.
char upright(char32_t code) {
    if (code >= U'𝐴' && code <= U'𝑍') {
        return static_cast<char>('A' + (code - U'𝐴'));
    }
    if (code >= U'𝑎' && code <= U'𝑧') {
        return static_cast<char>('a' + (code - U'𝑎'));
    }
    return code == U'ℎ' ? 'h' : '\0';
}

class Lexer {
public:
    Lexer(std::string_view text, Notation notation, Spot start)
        : rest_(text), is_statement_(notation == Notation::statement), here_(start) {}

    std::vector<Token> all() && {
        while (!rest_.empty()) {
            start_ = here_;
            read_token();
        }
        tokens_.push_back({Token::Kind::end, "", here_});
        return std::move(tokens_);
    }

private:
    std::string_view advance(std::size_t size) {
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(taken.size());
        for (const char byte : taken) {
            here_.line += byte == '\n' ? 1 : 0;
            here_.column = byte == '\n' ? 1 : here_.column + (is_continuation(byte) ? 0 : 1);
        }
        return taken;
    }

    void add(Token::Kind kind, std::string_view text) {
        const int length = std::max(1, here_.column - start_.column);
        tokens_.push_back({kind, std::string(text), {start_.line, start_.column, length}});
    }

    void read_token() {
        const Character first = first_character(rest_);
        if (is_space(rest_[0]) || !invisible_name(first.code).empty()) {
            advance(first.size);
        } else if (rest_[0] == '#') {
            advance(rest_.find('\n'));
        } else if (rest_[0] == '"') {
            read_text();
        } else if (is_digit(rest_[0])) {
            read_number();
        } else if (is_statement_ && (read_spelling(statement_spellings) || read_exponent())) {
            return;
        } else if (is_letter(rest_[0])) {
            add(Token::Kind::name, advance(leading_run(rest_, is_name_character).size()));
        } else if (upright(first.code) != 0) {
            read_italic_name();
        } else if (!read_spelling(plain_spellings)) {
            add(Token::Kind::sign, advance(first.size));
        }
    }

    void read_italic_name() {
        std::string name;
        while (!rest_.empty() && upright(first_character(rest_).code) != 0) {
            name += upright(first_character(advance(first_character(rest_).size)).code);
        }
        add(Token::Kind::name, name);
    }

    bool read_spelling(std::span<const Spelling> spellings) {
        const auto found = std::ranges::find_if(spellings, [this](const Spelling& spelling) {
            const std::size_t size = spelling.written.size();
            const bool runs_on =
                is_letter(spelling.written.back()) && rest_.size() > size && is_letter(rest_[size]);
            return !runs_on && equal_ignoring_case(rest_.substr(0, size), spelling.written);
        });
        if (found == spellings.end()) {
            return false;
        }
        advance(found->written.size());
        if (!found->meant.empty()) {
            add(is_letter(found->meant[0]) ? Token::Kind::name : Token::Kind::sign, found->meant);
        }
        return true;
    }

    bool read_exponent() {
        const auto is_next = [this](std::string_view raised) { return rest_.starts_with(raised); };
        std::string digits;
        while (std::ranges::any_of(raised_digits, is_next)) {
            const auto found = std::ranges::find_if(raised_digits, is_next);
            digits += static_cast<char>('0' + (found - raised_digits.begin()));
            advance(found->size());
        }
        if (!digits.empty()) {
            add(Token::Kind::sign, "^");
            add(Token::Kind::number, digits);
        }
        return !digits.empty();
    }

    /// How many digits come after `prefix`; none if the text does not go on with it.
    [[nodiscard]] std::size_t digits_after(std::string_view prefix) const {
        return rest_.starts_with(prefix) ? leading_run(rest_.substr(prefix.size()), is_digit).size()
                                         : 0;
    }

    void read_number() {
        std::string digits(advance(digits_after("")));
        const bool may_have_groups = is_statement_ && digits.size() <= 3;
        const auto starts_group = [this](std::string_view gap) { return digits_after(gap) == 3; };
        while (may_have_groups && std::ranges::any_of(group_separators, starts_group)) {
            advance(std::ranges::find_if(group_separators, starts_group)->size());
            digits += advance(3);
        }
        digits += read_digits_after({"."});
        digits += read_digits_after({"e", "E", "e+", "E+", "e-", "E-"});
        add(Token::Kind::number, digits);
    }

    /// Takes the prefix too. Takes nothing if no digit follows any of them.
    std::string_view read_digits_after(std::initializer_list<std::string_view> prefixes) {
        for (const std::string_view prefix : prefixes) {
            if (const std::size_t count = digits_after(prefix); count > 0) {
                return advance(prefix.size() + count);
            }
        }
        return {};
    }

    void read_text() {
        std::string text;
        advance(1);
        while (!rest_.starts_with('"')) {
            if (rest_.empty()) {
                refuse_at(start_, "This quotation mark is never closed.");
            }
            text += rest_.starts_with('\\') ? read_escape() : std::string(advance(1));
        }
        advance(1);
        add(Token::Kind::text, text);
    }

    /// Any other backslash stays, for a pattern to read.
    std::string read_escape() {
        if (const std::size_t count = digits_after("\\"); count > 0) {
            const std::string octal(advance(1 + std::min<std::size_t>(count, 3)).substr(1));
            return {static_cast<char>(std::strtol(octal.c_str(), nullptr, 8))};
        }
        static constexpr auto escapes = std::to_array<Spelling>({{"\\n", "\n"},
                                                                 {"\\t", "\t"},
                                                                 {"\\r", "\r"},
                                                                 {"\\b", "\b"},
                                                                 {"\\\"", "\""},
                                                                 {"\\\\", "\\"},
                                                                 {"\\\n", ""}});
        const auto found = std::ranges::find(escapes, rest_.substr(0, 2), &Spelling::written);
        if (found == escapes.end()) {
            return std::string(advance(1));
        }
        advance(2);
        return std::string(found->meant);
    }

    std::string_view rest_;
    bool is_statement_;
    Spot here_;
    Spot start_;
    std::vector<Token> tokens_;
};

}  // namespace

bool Token::is_remainder_sign() const {
    return kind != Kind::text && (text == "%" || equal_ignoring_case(text, "mod"));
}

Tokens::Tokens(std::string_view text, Notation notation, Spot start)
    : tokens_(Lexer(text, notation, start).all()) {}

const Token& Tokens::peek(std::size_t ahead) const {
    return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
}

bool Tokens::is_next(std::string_view wanted, std::size_t ahead) const {
    return peek(ahead).kind != Token::Kind::text && peek(ahead).text == wanted;
}

const Token& Tokens::take() {
    const Token& token = peek();
    ++next_;
    return token;
}

bool Tokens::take(std::string_view wanted) {
    const bool is_there = is_next(wanted);
    next_ += is_there ? 1 : 0;
    return is_there;
}

const Token& Tokens::expect(Token::Kind kind, std::string_view description) {
    if (peek().kind != kind) {
        fail(description);
    }
    return take();
}

void Tokens::expect(std::string_view wanted) {
    if (!take(wanted)) {
        fail(quoted(wanted));
    }
}

void Tokens::fail(std::string_view expected) const {
    const std::string found = at_end() ? "nothing more" : quoted(peek().text);
    refuse_at(peek().place, concat("Expected ", expected, " here, but found ", found, '.'));
}

}  // namespace jumpboard::format
