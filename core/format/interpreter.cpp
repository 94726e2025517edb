#include "format/interpreter.hpp"

#include <algorithm>
#include <cmath>

#include "format/expression.hpp"
#include "text/ascii.hpp"

namespace jumpboard::format {
namespace {

/// Rounds a decimal limit of a whole number inwards.
Value whole_limit(Value limit, bool is_low) {
    if (const auto* decimal = std::get_if<double>(&limit.data)) {
        const double rounded = is_low ? std::ceil(*decimal) : std::floor(*decimal);
        const bool fits = std::abs(rounded) < 0x1p63;
        return fits ? Value{Integer(static_cast<std::int64_t>(rounded))} : Value();
    }
    return limit;
}

}  // namespace

Integer Range::clamp(Integer number) const {
    if (high.integer() != nullptr) {
        number = std::min(number, *high.integer());
    }
    return low.integer() == nullptr ? number : std::max(number, *low.integer());
}

bool Interpreter::run(const Block& block) {
    return std::ranges::all_of(block, [this](const Step& step) {
        ++evaluator.work;
        breach = {step.place};
        return !is_exhausted() &&
               std::visit([&](const auto& action) { return this->run(step, action); }, step.action);
    });
}

int Interpreter::add(Choice choice) {
    const int index = static_cast<int>(record.size());
    choice.end = index + 1;
    record.push_back(std::move(choice));
    evaluator.work += 4;
    return index;
}

Range Interpreter::range_of(const Field& field) {
    const auto tightest = [&](const std::vector<Expression>& limits, bool is_low) {
        Value result;
        for (const Expression& expression : limits) {
            Value limit = evaluator.evaluate(expression);
            if (field.type != Field::Type::decimal) {
                limit = whole_limit(std::move(limit), is_low);
            }
            // Of two equal limits, the one that is read from the input says more.
            const std::partial_ordering order = compare(limit, result);
            const bool is_better = std::is_eq(order) && limit.origin > result.origin;
            const bool is_tighter = is_low ? std::is_gt(order) : std::is_lt(order);
            if (limit.is_number() && (!result.is_known() || is_tighter || is_better)) {
                result = std::move(limit);
            }
        }
        return result;
    };
    return {tightest(field.lows, true), tightest(field.highs, false)};
}

bool Interpreter::run(const Step& step, const Field& field) {
    const Range range = range_of(field);
    Choice choice{&step, take(step, field, range)};
    if (!choice.value.is_known()) {
        return false;
    }

    const int origin = range.high.origin;
    if (field.type == Field::Type::text) {
        choice.tied_to = range.low == range.high ? origin : nowhere;
    } else if (const Integer* whole = choice.value.integer()) {
        choice.is_simplest = *whole == range.clamp(0);
        // An index goes up to n or n - 1, where n is no item of a list like itself.
        const bool may_be_index = origin != nowhere && record[origin].step != &step;
        const double gap =
            may_be_index ? record[origin].value.to_double() - range.high.to_double() : -1;
        if (gap == 0 || gap == 1) {
            choice.tied_to = origin;
            choice.counts_from_zero = gap == 1 && range.clamp(0) == 0;
        }
    }

    choice.value.origin = static_cast<int>(record.size());
    evaluator.assign(field.target, choice.value);
    add(std::move(choice));
    return true;
}

bool Interpreter::run(const Step& step, const Check& check) {
    const Value truth = evaluator.evaluate(check.condition);
    breach = {step.place, check.wording, &check.condition};
    return truth.is_known() ? truth.is_true() || puts_off(check.condition) : check.holds_if_unknown;
}

bool Interpreter::run(const Step& /*step*/, const Assign& assign) {
    evaluator.assign(assign.target, evaluator.evaluate(assign.value));
    return true;
}

bool Interpreter::run(const Step& /*step*/, const Clear& clear) {
    evaluator.clear(clear.variable);
    return true;
}

bool Interpreter::run(const Step& step, const Literal& literal) {
    if (!is_all_blank(literal.text)) {
        add({&step, {literal.text}});
    }
    return pass(literal);
}

bool Interpreter::run(const Step& step, const Branch& branch) {
    const bool holds = decide(step, branch.condition);
    if (looks_ahead(branch.condition)) {
        add({&step, Value::of_truth(holds)});
    }
    return run(holds ? branch.then : branch.otherwise);
}

bool Interpreter::run(const Step& step, const Loop& loop) {
    Running running{step, loop, Promises(loop, evaluator, is_writing())};
    if (loop.is_counted) {
        const Value count = evaluator.evaluate(loop.control);
        if (count.integer() == nullptr || *count.integer() < 0 || *count.integer() >= unlimited) {
            breach = {step.place, "a count that is from 0 to 67,108,863", &loop.control};
            return false;
        }
        running.count = count.integer()->saturated();
        running.count_origin = count.origin;
    }

    const int index = add({.step = &step, .tied_to = running.count_origin});
    if (!keeps(running.promises.start(running.count)) || !run_rounds(running)) {
        return false;
    }
    record[index].value = {Integer(running.round)};
    record[index].end = static_cast<int>(record.size());
    return true;
}

void Interpreter::count_round(const Running& running) {
    ++evaluator.work;
    evaluator.assign(variable(running.loop.counter), {Integer(running.round)});
}

bool Interpreter::run_round(Running& running) {
    const int index = add({});
    const std::int64_t rounds_after = running.count - running.round - 1;
    if (is_exhausted() || !run(running.loop.body) ||
        !keeps(running.promises.admit_round(rounds_after))) {
        return false;
    }
    record[index].end = static_cast<int>(record.size());
    ++running.round;
    return true;
}

bool Interpreter::keeps(const Promise* broken) {
    if (broken != nullptr) {
        breach = {broken->place, broken->wording};
    }
    return broken == nullptr;
}

}  // namespace jumpboard::format
