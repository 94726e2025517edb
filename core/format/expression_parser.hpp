// The arithmetic and the conditions that both languages share.
#pragma once

#include <optional>
#include <vector>

#include "format/tokens.hpp"
#include "format/tree.hpp"

namespace jumpboard::format {

class ExpressionParser {
public:
    ExpressionParser(Tokens& tokens, Notation notation) : tokens_(tokens), notation_(notation) {}
    virtual ~ExpressionParser() = default;

    /// In a statement's notation, a comma between two conditions means "and".
    Expression condition();
    Expression arithmetic();

protected:
    /// Reads what starts with this name, which has been taken.
    virtual Expression named(const Token& name) = 0;

    Expression product();

    /// Works the result out at once if it can, and refuses one that is too large or too deep.
    Expression build(Operator op, std::vector<Expression> operands);

    Tokens& tokens() { return tokens_; }

private:
    /// One side of a comparison. In "1 <= u, v <= n" the middle one has two members.
    struct Term {
        std::vector<Expression> members;
        std::string sign;  ///< the one in front of it
    };

    Expression joined(Operator op, std::string_view word, Expression (ExpressionParser::*part)());
    Expression alternatives();
    Expression conjunction();
    Expression comparisons();
    Term term_after(const std::vector<Term>& chain, std::string sign);
    std::vector<Expression> compared(std::string_view sign, const Term& left, const Term& right);
    Expression factor();
    Expression primary();
    Expression literal(const Token& token);

    Tokens& tokens_;
    Notation notation_;
    int nesting_ = 0;
};

}  // namespace jumpboard::format
