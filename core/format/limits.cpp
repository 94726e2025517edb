#include "format/limits.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <span>

#include "format/expression.hpp"

namespace jumpboard::format {
namespace {

const Expression* target_of(const Step& step) {
    if (const auto* field = step.as<Field>()) {
        return &field->target;
    }
    const auto* assign = step.as<Assign>();
    return assign == nullptr ? nullptr : &assign->target;
}

std::set<int> variables_changed_by(const Step& outer) {
    std::set<int> changed;
    for_each_step(std::span(&outer, 1), [&](const Step& step) {
        if (const Expression* target = target_of(step)) {
            changed.insert(target->variable);
        } else if (const auto* loop = step.as<Loop>()) {
            changed.insert(loop->counter);
        }
    });
    return changed;
}

/// What a field's limits are about: its value, or a text's length.
Expression measure_of(const Field& field) {
    const bool is_text = field.type == Field::Type::text;
    return is_text ? apply(Operator::magnitude, {field.target}) : field.target;
}

/// If one side of the comparison is the field, and the other is known before it, that is a limit.
void add_limit(Field& field, const Expression& comparison) {
    const Expression measure = measure_of(field);
    const bool is_left = comparison.operands[0] == measure;
    Expression limit = comparison.operands[is_left ? 1 : 0];
    const auto is_field = [&](const Expression& part) { return part == field.target; };
    if (comparison.operands[is_left ? 0 : 1] != measure || has_part(limit, is_field) ||
        looks_ahead(limit)) {
        return;
    }

    if (comparison.op == Operator::less && field.type != Field::Type::decimal) {
        limit = apply(Operator::add, {std::move(limit), number(is_left ? -1 : 1)});
    }
    if (is_left || comparison.op == Operator::equal) {
        field.highs.push_back(limit);
    }
    if (!is_left || comparison.op == Operator::equal) {
        field.lows.push_back(limit);
    }
}

/// Only the last of the earlier steps to change any of the comparison's variables can settle it.
void limit_by(const Expression& comparison, std::span<Step> earlier) {
    const std::set<int> used = variables_in(comparison);
    for (Step& step : std::views::reverse(earlier)) {
        const auto is_used = [&](int changed) { return used.contains(changed); };
        if (std::ranges::any_of(variables_changed_by(step), is_used)) {
            if (auto* field = step.as<Field>()) {
                add_limit(*field, comparison);
            }
            return;
        }
    }
}

class LimitFinder {
public:
    void walk(Block& block, Loop* around) {
        for (std::size_t index = 0; index < block.size(); ++index) {
            Step& step = block[index];
            if (const Expression* target = target_of(step)) {
                last_set_[target->variable] = {around, target};
            } else if (auto* loop = step.as<Loop>()) {
                walk(loop->body, loop);
            } else if (auto* branch = step.as<Branch>()) {
                walk(branch->then, around);
                walk(branch->otherwise, around);
            } else if (const auto* check = step.as<Check>()) {
                for (const Expression& part : conjuncts_of(check->condition)) {
                    if (is_comparison(part)) {
                        limit_by(part, std::span(block).first(index));
                    } else if (part.op == Operator::implied) {
                        limit_by(part.operands[0], std::span(block).first(index));
                    } else if (part.op == Operator::unique) {
                        advise_distinct(part.operands, step.place);
                    }
                }
            }
        }
    }

private:
    struct Setting {
        Loop* loop = nullptr;
        const Expression* target = nullptr;
    };

    /// Lists that are drawn whole and checked afterwards are hardly ever free of repeats.
    void advise_distinct(const std::vector<Expression>& lists, Spot place) {
        Loop* const loop = last_set_[lists[0].variable].loop;
        Promise promise{.place = place, .is_advice = true};
        for (const Expression& list : lists) {
            const Setting& setting = last_set_[list.variable];
            if (loop == nullptr || setting.loop != loop) {
                return;
            }
            promise.columns.push_back(*setting.target);
        }
        loop->promises.push_back(std::move(promise));
    }

    std::map<int, Setting> last_set_;
};

class RoleFinder {
public:
    void assign(Block& steps) {
        for_each_step(steps, [&](const Step& step) { note_sizes(step); });
        for_each_step(steps, [&](const Step& step) { note_cases(step); });
        for_each_step(steps, [&](Step& step) {
            if (auto* field = step.as<Field>()) {
                field->role = roles_[field->target.variable];
            }
        });
    }

private:
    void raise(const Expression& expression, Field::Role role) {
        for (const int used : variables_in(expression)) {
            roles_[used] = std::max(roles_[used], role);
        }
    }

    void note_sizes(const Step& step) {
        const auto* loop = step.as<Loop>();
        const auto* field = step.as<Field>();
        if (loop != nullptr && loop->is_counted) {
            raise(loop->control, Field::Role::size);
        } else if (field != nullptr) {
            const bool is_text = field->type == Field::Type::text;
            for (const Expression& high : field->highs) {
                if (!variables_in(high).contains(field->target.variable)) {
                    raise(high, is_text ? Field::Role::size : Field::Role::limit);
                }
            }
        }
    }

    void note_cases(const Step& outer) {
        const auto* loop = outer.as<Loop>();
        if (loop == nullptr || !loop->is_counted) {
            return;
        }
        for (const int changed : variables_changed_by(outer)) {
            if (changed != loop->counter && roles_[changed] >= Field::Role::size) {
                raise(loop->control, Field::Role::cases);
            }
        }
    }

    std::map<int, Field::Role> roles_;
};

}  // namespace

void find_limits(Format& format) {
    LimitFinder().walk(format.steps, nullptr);
    RoleFinder().assign(format.steps);
}

}  // namespace jumpboard::format
