// Works out expressions, over variables whose latest changes can be undone.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "format/tree.hpp"
#include "format/variables.hpp"

namespace jumpboard::format {

class Evaluator {
public:
    explicit Evaluator(std::size_t variable_count) : variables_(variable_count) {}

    /// Gives no value where there is none to give, as for a division by zero.
    Value evaluate(const Expression& expression);

    void assign(const Expression& target, Value value);
    void clear(int variable) { variables_[variable] = {}; }

    /// From now on, assignments are kept track of. Gives the point for `undo_to` to return to.
    std::size_t start_trial();
    void undo_to(std::size_t point);
    void end_trial();

    /// Answers the questions about input that has yet to be read.
    std::function<bool(Operator question, std::string_view subject)> look_ahead;

    /// Roughly, the operations so far.
    std::int64_t work = 0;

private:
    struct Change {
        int variable;
        Subscript subscript;
        Value before;
    };

    Subscript subscript_of(const Expression& named);
    Value calculate(const Expression& expression);
    Value combine(const Expression& expression);
    bool is_unique(const std::vector<Expression>& lists);
    bool is_in_array(const Value& wanted, const Variable& list);

    std::vector<Variable> variables_;
    std::vector<Change> changes_;
    int open_trials_ = 0;
};

/// A text that is the same for equal rows of values, and for no others.
std::string key_of(const std::vector<Value>& row);

}  // namespace jumpboard::format
