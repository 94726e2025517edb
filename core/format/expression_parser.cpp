#include "format/expression_parser.hpp"

#include <algorithm>
#include <cmath>

#include "format/evaluator.hpp"
#include "format/expression.hpp"
#include "text/ascii.hpp"
#include "text/sentence.hpp"

namespace jumpboard::format {
namespace {

/// A chain gives a comparison for each pair of its terms, so it is kept short.
constexpr std::size_t max_chain_length = 12;

bool is_comparison_sign(const Token& token) {
    return token.kind == Token::Kind::sign &&
           (token.text == "!=" || is_one_of(token.text[0], "<=>"));
}

/// A name, or its magnitude.
bool is_bare(const Expression& expression) {
    const bool is_magnitude = expression.op == Operator::magnitude;
    return (is_magnitude ? expression.operands[0] : expression).op == Operator::variable;
}

/// The sign between a and c, given those in "a FIRST b SECOND c". Empty if nothing follows.
std::string sign_across(const std::string& first, const std::string& second) {
    if (first.empty() || first == "!=" || second == "!=") {
        return "";
    }
    if (first == "=" || second == "=") {
        return first == "=" ? second : first;
    }
    // The strict one is the shorter.
    return first[0] == second[0] ? std::min(first, second) : "";
}

/// Counts how deeply the parser has recursed.
class Nested {
public:
    Nested(int& nesting, const Tokens& tokens) : nesting_(nesting) {
        require_shallow(++nesting_, tokens.peek().place);
    }

    Nested(const Nested&) = delete;
    Nested& operator=(const Nested&) = delete;
    ~Nested() { --nesting_; }

private:
    int& nesting_;
};

}  // namespace

Expression ExpressionParser::build(Operator op, std::vector<Expression> operands) {
    Expression built = apply(op, std::move(operands));
    if (built.depth > max_nesting) {
        refuse_at(tokens_.peek().place, "This expression is too long.");
    }
    const auto is_constant = [](const Expression& each) { return each.op == Operator::constant; };
    if (op > Operator::magnitude || !std::ranges::all_of(built.operands, is_constant)) {
        return built;
    }
    Value value = Evaluator(0).evaluate(built);
    if (!value.is_known()) {
        refuse_at(tokens_.peek().place, concat("What comes before this has no value, or has over ",
                                               max_digits, " digits, which is not supported."));
    }
    // A statement writes the whole number 250000 as 2.5·10^5.
    const bool is_scaled = notation_ == Notation::statement && op == Operator::multiply &&
                           built.operands[1].constant.integer() != nullptr;
    if (is_scaled && value.integer() == nullptr && std::isfinite(value.to_double())) {
        return literal({.kind = Token::Kind::number, .text = value.to_string()});
    }
    return constant(std::move(value));
}

Expression ExpressionParser::joined(Operator op, std::string_view word,
                                    Expression (ExpressionParser::*part)()) {
    std::vector<Expression> parts;
    do {
        parts.push_back((this->*part)());
    } while (tokens_.take(word));
    return parts.size() == 1 ? std::move(parts[0]) : build(op, std::move(parts));
}

Expression ExpressionParser::condition() {
    return notation_ == Notation::statement
               ? joined(Operator::both, ",", &ExpressionParser::alternatives)
               : alternatives();
}

Expression ExpressionParser::alternatives() {
    return joined(Operator::either, "or", &ExpressionParser::conjunction);
}

Expression ExpressionParser::conjunction() {
    return joined(Operator::both, "and", &ExpressionParser::comparisons);
}

/// "1 <= l < r <= n" also gives l < n, which l needs, since it is chosen before r.
Expression ExpressionParser::comparisons() {
    const Nested nested(nesting_, tokens_);
    if (tokens_.take("not")) {
        return build(Operator::negation, {comparisons()});
    }
    std::vector<Term> chain;
    chain.push_back(term_after(chain, ""));
    while (is_comparison_sign(tokens_.peek()) && chain.size() < max_chain_length) {
        chain.push_back(term_after(chain, tokens_.take().text));
    }
    if (chain.size() == 1) {
        if (chain[0].members.size() > 1) {
            tokens_.fail("a comparison, such as <=,");
        }
        return std::move(chain[0].members[0]);
    }

    std::vector<Expression> pairs;
    for (auto left = chain.begin(); left != chain.end(); ++left) {
        std::string sign;
        for (auto right = left + 1; right != chain.end(); ++right) {
            const bool is_next = right == left + 1;
            sign = is_next ? right->sign : sign_across(sign, right->sign);
            for (Expression& pair : compared(sign, *left, *right)) {
                pairs.push_back(is_next ? std::move(pair) : build(Operator::implied, {pair}));
            }
        }
    }
    return pairs.size() == 1 ? std::move(pairs[0]) : build(Operator::both, std::move(pairs));
}

/// A comma goes on with the term in "a, b <= 9" and "1 <= a, b <= 9", but not in "a <= b, c <= 9".
ExpressionParser::Term ExpressionParser::term_after(const std::vector<Term>& chain,
                                                    std::string sign) {
    const bool may_be_list =
        notation_ == Notation::statement && sign != "!=" &&
        (chain.empty() || (chain.size() == 1 && !is_bare(chain[0].members[0])));
    const auto name_follows = [this] {
        return tokens_.peek(1).kind == Token::Kind::name || tokens_.is_next("|", 1);
    };

    Term term{{arithmetic()}, std::move(sign)};
    while (may_be_list && is_bare(term.members.back()) && name_follows() &&
           term.members.size() < max_chain_length && tokens_.take(",")) {
        term.members.push_back(arithmetic());
    }
    return term;
}

std::vector<Expression> ExpressionParser::compared(std::string_view sign, const Term& left,
                                                   const Term& right) {
    if (sign.empty()) {
        return {};
    }
    const Operator op = sign == "="           ? Operator::equal
                        : sign == "!="        ? Operator::unequal
                        : sign.ends_with('=') ? Operator::at_most
                                              : Operator::less;
    const auto is_chain = [](const Expression& part) { return part.op == Operator::both; };
    std::vector<Expression> pairs;
    for (const Expression& one : left.members) {
        for (const Expression& other : right.members) {
            // Each term is copied for each pair, so chains within chains would grow without end.
            if (has_part(one, is_chain) || has_part(other, is_chain)) {
                refuse_at(tokens_.peek().place, "Several conditions cannot be compared as one.");
            }
            pairs.push_back(sign[0] == '>' ? build(op, {other, one}) : build(op, {one, other}));
        }
    }
    return pairs;
}

Expression ExpressionParser::arithmetic() {
    Expression result = product();
    while (tokens_.is_next("+") || tokens_.is_next("-")) {
        const Operator op = tokens_.take().text == "+" ? Operator::add : Operator::subtract;
        result = build(op, {std::move(result), product()});
    }
    return result;
}

Expression ExpressionParser::product() {
    Expression result = factor();
    while (true) {
        // As in "2n" and "n(n-1)".
        const Token& next = tokens_.peek();
        const bool is_factor = next.kind == Token::Kind::name && next.text.size() == 1;
        const bool is_implied =
            notation_ == Notation::statement && (is_factor || tokens_.is_next("("));

        if (tokens_.take("*") || is_implied) {
            result = build(Operator::multiply, {std::move(result), factor()});
        } else if (tokens_.take("/")) {
            result = build(Operator::divide, {std::move(result), factor()});
        } else if (next.is_remainder_sign()) {
            tokens_.take();
            result = build(Operator::remainder, {std::move(result), factor()});
        } else {
            return result;
        }
    }
}

Expression ExpressionParser::factor() {
    const Nested nested(nesting_, tokens_);
    if (tokens_.take("-")) {
        return build(Operator::subtract, {number(0), factor()});
    }
    Expression base = primary();
    return tokens_.take("^") ? build(Operator::power, {std::move(base), factor()}) : base;
}

Expression ExpressionParser::primary() {
    if (tokens_.is_next("(") || tokens_.is_next("{")) {
        const bool is_round = tokens_.take().text == "(";
        Expression inner = condition();
        tokens_.expect(is_round ? ")" : "}");
        return inner;
    }
    if (tokens_.take("|")) {
        Expression inner = arithmetic();
        tokens_.expect("|");
        return build(Operator::magnitude, {std::move(inner)});
    }
    switch (tokens_.peek().kind) {
        case Token::Kind::name:
            return named(tokens_.take());
        case Token::Kind::number:
            return literal(tokens_.take());
        case Token::Kind::text:
            return constant({tokens_.take().text});
        default:
            tokens_.fail("a number or a name");
    }
}

/// "1e18" and "2.5e5" are whole numbers, and must be exact.
Expression ExpressionParser::literal(const Token& token) {
    const std::size_t mark = token.text.find_first_of("eE");
    if (mark == std::string::npos || token.text[mark + 1] == '-') {
        return constant(Value::of_number(token.text));
    }
    std::string digits = token.text.substr(0, mark);
    const std::size_t point = digits.find('.');
    const std::int64_t decimals = point == std::string::npos ? 0 : digits.size() - point - 1;
    std::erase(digits, '.');

    const Integer exponent = Integer::parse(trim(token.text.substr(mark + 1), "+")) - decimals;
    Expression scale = build(Operator::power, {number(10), constant({exponent})});
    return build(Operator::multiply, {constant(Value::of_number(digits)), std::move(scale)});
}

}  // namespace jumpboard::format
