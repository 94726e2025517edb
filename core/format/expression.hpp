// Building expressions, and asking what is in them.
#pragma once

#include <algorithm>
#include <set>
#include <vector>

#include "format/tree.hpp"

namespace jumpboard::format {

inline Expression constant(Value value) {
    return {.constant = std::move(value)};
}

inline Expression number(std::int64_t value) {
    return constant({Integer(value)});
}

inline Expression apply(Operator op, std::vector<Expression> operands = {}) {
    int depth = 0;
    for (const Expression& operand : operands) {
        depth = std::max(depth, operand.depth + 1);
    }
    return {.op = op, .operands = std::move(operands), .depth = depth};
}

inline Expression variable(int index, std::vector<Expression> subscripts = {}) {
    Expression result = apply(Operator::variable, std::move(subscripts));
    result.variable = index;
    return result;
}

/// Whether the expression, or any part of it, passes a test.
bool has_part(const Expression& expression, const auto& test) {
    return test(expression) || std::ranges::any_of(expression.operands, [&](const auto& operand) {
               return has_part(operand, test);
           });
}

inline bool looks_ahead(const Expression& expression) {
    return has_part(expression, [](const auto& part) { return part.op >= Operator::at_file_end; });
}

inline std::set<int> variables_in(const Expression& expression) {
    std::set<int> found;
    if (expression.op == Operator::variable) {
        found.insert(expression.variable);
    }
    for (const Expression& operand : expression.operands) {
        found.merge(variables_in(operand));
    }
    return found;
}

/// The parts of a condition that must all hold.
inline std::vector<Expression> conjuncts_of(const Expression& condition) {
    if (condition.op != Operator::both) {
        return {condition};
    }
    std::vector<Expression> parts;
    for (const Expression& operand : condition.operands) {
        std::ranges::move(conjuncts_of(operand), std::back_inserter(parts));
    }
    return parts;
}

inline bool is_comparison(const Expression& expression) {
    return expression.op >= Operator::less && expression.op <= Operator::equal;
}

}  // namespace jumpboard::format
