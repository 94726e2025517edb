#include "format/evaluator.hpp"

#include <algorithm>
#include <cmath>

#include "format/key_set.hpp"

namespace jumpboard::format {
namespace {

/// Euclid's algorithm is slow for longer numbers.
constexpr int max_divisor_digits = 100;

/// What copying or comparing a value costs, beyond the usual.
std::int64_t weight_of(const Value& value) {
    if (const Integer* whole = value.integer()) {
        return whole->is_small() ? 0 : whole->digit_count() / 4;
    }
    return value.text() == nullptr ? 0 : static_cast<std::int64_t>(value.text()->size() / 16);
}

Integer common_divisor(Integer left, Integer right) {
    while (right != 0) {
        left = std::exchange(right, left % right);
    }
    return abs(left);
}

Value whole_result(Operator op, const Integer& left, const Integer& right) {
    switch (op) {
        case Operator::add:
            return {left + right};
        case Operator::subtract:
            return {left - right};
        case Operator::multiply:
            return {left * right};
        case Operator::divide:
            return right == 0 ? Value() : Value{left / right};
        case Operator::remainder:
            return right == 0 ? Value() : Value{left % right};
        case Operator::power:
            if (right < 0) {
                return {std::pow(left.to_double(), right.to_double())};
            }
            if (const std::optional<Integer> result = power(left, right)) {
                return {*result};
            }
            return {};
        default:
            return std::min(left.digit_count(), right.digit_count()) <= max_divisor_digits
                       ? Value{common_divisor(left, right)}
                       : Value();
    }
}

Value decimal_result(Operator op, double left, double right) {
    switch (op) {
        case Operator::add:
            return {left + right};
        case Operator::subtract:
            return {left - right};
        case Operator::multiply:
            return {left * right};
        case Operator::divide:
            return {left / right};
        case Operator::power:
            return {std::pow(left, right)};
        default:
            return {};
    }
}

Value result_of(Operator op, const Value& left, const Value& right) {
    switch (op) {
        case Operator::less:
            return Value::of_truth(std::is_lt(compare(left, right)));
        case Operator::at_most:
            return Value::of_truth(std::is_lteq(compare(left, right)));
        case Operator::equal:
            return Value::of_truth(std::is_eq(compare(left, right)));
        case Operator::unequal:
            return Value::of_truth(std::is_neq(compare(left, right)));
        case Operator::minimum:
            return std::is_lt(compare(left, right)) ? left : right;
        case Operator::maximum:
            return std::is_gt(compare(left, right)) ? left : right;
        default:
            break;
    }
    Value result;
    if (left.integer() != nullptr && right.integer() != nullptr) {
        result = whole_result(op, *left.integer(), *right.integer());
    } else if (left.is_number() && right.is_number()) {
        result = decimal_result(op, left.to_double(), right.to_double());
    }
    result.origin = std::max(left.origin, right.origin);
    return result;
}

Value magnitude_of(const Value& value) {
    if (const std::string* text = value.text()) {
        return {Integer(static_cast<std::int64_t>(text->size()))};
    }
    if (const Integer* whole = value.integer()) {
        return {abs(*whole)};
    }
    return value.is_known() ? Value{std::abs(value.to_double())} : Value();
}

}  // namespace

std::string key_of(const std::vector<Value>& row) {
    std::string key;
    for (const Value& value : row) {
        key += value.to_string();
        key += '\0';
    }
    return key;
}

Value Evaluator::evaluate(const Expression& expression) {
    const std::vector<Expression>& operands = expression.operands;
    ++work;
    switch (expression.op) {
        case Operator::constant:
            return expression.constant;
        case Operator::variable: {
            Value value = variables_[expression.variable].get(subscript_of(expression));
            work += weight_of(value);
            return value;
        }
        case Operator::magnitude:
            return magnitude_of(evaluate(operands[0]));
        case Operator::both:
        case Operator::either:
            return combine(expression);
        case Operator::negation: {
            const Value truth = evaluate(operands[0]);
            return truth.is_known() ? Value::of_truth(!truth.is_true()) : truth;
        }
        case Operator::implied:
            return Value::of_truth(true);
        case Operator::unique:
            return Value::of_truth(is_unique(operands));
        case Operator::in_array:
            return Value::of_truth(
                is_in_array(evaluate(operands[0]), variables_[operands[1].variable]));
        default:
            break;
    }
    if (expression.op < Operator::at_file_end) {
        return calculate(expression);
    }
    const std::string subject = operands.empty() ? "" : evaluate(operands[0]).to_string();
    return Value::of_truth(look_ahead(expression.op, subject));
}

Value Evaluator::calculate(const Expression& expression) {
    const Value left = evaluate(expression.operands[0]);
    const Value right = evaluate(expression.operands[1]);
    if (!left.is_known() || !right.is_known()) {
        return {};
    }
    Value result = result_of(expression.op, left, right);
    const std::int64_t weight = weight_of(result);
    if (expression.op >= Operator::multiply && expression.op <= Operator::power) {
        work += (weight + weight_of(left)) * (weight + weight_of(right) + 1);
    }
    return result.integer() != nullptr && weight > max_digits / 2 ? Value() : result;
}

/// One operand can settle the whole, even where another has no value.
Value Evaluator::combine(const Expression& expression) {
    const bool settling = expression.op == Operator::either;
    Value result = Value::of_truth(!settling);
    for (const Expression& operand : expression.operands) {
        const Value truth = evaluate(operand);
        if (!truth.is_known()) {
            result = {};
        } else if (truth.is_true() == settling) {
            return Value::of_truth(settling);
        }
    }
    return result;
}

bool Evaluator::is_unique(const std::vector<Expression>& lists) {
    KeySet seen;
    std::vector<Value> row;
    for (const Subscript& item : variables_[lists[0].variable].items()) {
        row.clear();
        for (const Expression& list : lists) {
            row.push_back(variables_[list.variable].get(item));
            work += 4 + weight_of(row.back());
        }
        if (!seen.insert(key_of(row))) {
            return false;
        }
    }
    return true;
}

bool Evaluator::is_in_array(const Value& wanted, const Variable& list) {
    const std::vector<Subscript> items = list.items();
    work += static_cast<std::int64_t>(items.size());
    return std::ranges::any_of(
        items, [&](const Subscript& item) { return std::is_eq(compare(list.get(item), wanted)); });
}

Subscript Evaluator::subscript_of(const Expression& named) {
    if (named.operands.empty()) {
        return {};
    }
    Value first = evaluate(named.operands[0]);
    const std::int64_t index = first.integer() == nullptr ? -1 : first.integer()->saturated();
    if (named.operands.size() == 1 && index >= 0 && index < unlimited) {
        return {static_cast<std::size_t>(index) + 1};
    }
    std::vector<Value> indexes{std::move(first)};
    for (std::size_t place = 1; place < named.operands.size(); ++place) {
        indexes.push_back(evaluate(named.operands[place]));
    }
    return {.key = key_of(indexes)};
}

void Evaluator::assign(const Expression& target, Value value) {
    Subscript subscript = subscript_of(target);
    Value before = std::exchange(variables_[target.variable][subscript], std::move(value));
    if (open_trials_ > 0) {
        changes_.push_back({target.variable, std::move(subscript), std::move(before)});
    }
}

std::size_t Evaluator::start_trial() {
    ++open_trials_;
    return changes_.size();
}

void Evaluator::undo_to(std::size_t point) {
    for (; changes_.size() > point; changes_.pop_back()) {
        Change& change = changes_.back();
        variables_[change.variable][change.subscript] = std::move(change.before);
    }
}

void Evaluator::end_trial() {
    if (--open_trials_ == 0) {
        changes_.clear();
    }
}

}  // namespace jumpboard::format
