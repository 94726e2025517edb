#include "format/placing.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "format/expression.hpp"
#include "format/names.hpp"
#include "text/sentence.hpp"

namespace jumpboard::format {
namespace {

bool is_sum(const Expression& expression) {
    return expression.op == Operator::variable && expression.variable == sum_of;
}

const Expression* sum_in(const Expression& expression) {
    const Expression* found = nullptr;
    has_part(expression, [&](const Expression& part) {
        found = is_sum(part) ? &part : nullptr;
        return found != nullptr;
    });
    return found;
}

/// In the order in which the shape first has them.
std::set<int> declared_in(const Expression& expression) {
    std::set<int> names = variables_in(expression);
    std::erase_if(names, [](int name) { return name <= sum_of; });
    return names;
}

class Placer {
public:
    Placer(const Constraints& constraints, Format& format)
        : constraints_(constraints), format_(format) {}

    void place_all() {
        format_.steps = placed(std::move(format_.steps));
        for (const Constraint& constraint : constraints_.conditions) {
            if (declared_in(constraint.condition).empty()) {
                format_.steps.insert(format_.steps.begin(), check_of(constraint));
            } else if (!used_.contains(&constraint)) {
                refuse_at(constraint.line.place, "These values are never read together.");
            }
        }
        for (const Promise& promise : constraints_.promises) {
            if (!used_.contains(&promise)) {
                refuse_at(promise.place, "These values must be the items of one list or repeat.");
            }
        }
    }

private:
    /// A loop that is being filled in.
    struct List {
        Loop* loop;
        Block before;
        Block after;
    };

    struct Seen {
        std::optional<int> counter;  ///< of the nearest loop around it
        Expression count;
    };

    /// What holds at one point of the shape. Each side of a branch has its own.
    struct Scope {
        std::map<int, Seen> read;
        std::set<const Constraint*> waiting;
    };

    Block placed(Block shape) {
        Block steps;
        for (Step& step : shape) {
            if (auto* loop = step.as<Loop>()) {
                add_loop(steps, step.place, std::move(*loop));
            } else if (auto* field = step.as<Field>()) {
                add_field(steps, step.place, std::move(*field));
            } else {
                if (auto* branch = step.as<Branch>()) {
                    fill_branch(*branch, step.place);
                }
                steps.push_back(std::move(step));
            }
        }
        return steps;
    }

    void fill_branch(Branch& branch, Spot place) {
        branch.condition = bound(branch.condition, place);
        const Scope outer = scope_;
        for (Block* side : {&branch.then, &branch.otherwise}) {
            *side = placed(std::move(*side));
            scope_ = outer;
        }
    }

    void add_loop(Block& steps, Spot place, Loop loop) {
        loop.control = bound(loop.control, place);
        open_.push_back({&loop});
        loop.body = placed(std::move(loop.body));
        add_promises(loop);

        List list = std::move(open_.back());
        open_.pop_back();
        std::ranges::move(list.before, std::back_inserter(steps));
        steps.push_back({place, std::move(loop)});
        std::ranges::move(list.after, std::back_inserter(steps));
    }

    void add_promises(Loop& loop) {
        const auto is_own = [&](const Expression& column) {
            const auto found = scope_.read.find(column.variable);
            return found != scope_.read.end() && found->second.counter == loop.counter;
        };
        for (const Promise& promise : constraints_.promises) {
            if (std::ranges::all_of(promise.columns, is_own)) {
                used_.insert(&promise);
                for (Expression& column : loop.promises.emplace_back(promise).columns) {
                    column = bound(column, promise.place);
                }
            }
        }
    }

    void add_field(Block& steps, Spot place, Field field) {
        const int name = field.target.variable;
        scope_.read[name] = {};
        if (!open_.empty()) {
            scope_.read[name] = {open_.back().loop->counter, open_.back().loop->control};
            open_.back().before.push_back({place, Clear{name}});
        }
        field.target = bound(field.target, place);

        Block checks;
        for (const Constraint& constraint : constraints_.conditions) {
            if (!is_due(constraint, name)) {
                continue;
            }
            used_.insert(&constraint);
            if (const Expression* sum = sum_in(constraint.condition)) {
                checks.push_back(start_sum(constraint, sum->operands[0], field));
            } else {
                checks.push_back(check_of(constraint));
            }
        }
        steps.push_back({place, std::move(field)});
        std::ranges::move(checks, std::back_inserter(steps));
    }

    /// A constraint falls due with the last of its names, and waits for any that this path lacks.
    bool is_due(const Constraint& constraint, int name) {
        const std::set<int> names = declared_in(constraint.condition);
        if (!names.empty() && *names.rbegin() == name) {
            scope_.waiting.insert(&constraint);
        }
        const auto is_read = [this](int each) { return scope_.read.contains(each); };
        return std::ranges::all_of(names, is_read) && scope_.waiting.erase(&constraint) > 0;
    }

    Step check_of(const Constraint& constraint) {
        const Spot place = constraint.line.place;
        const bool names_item = has_part(constraint.condition, [](const Expression& part) {
            return part.op == Operator::variable && !part.operands.empty() && !is_sum(part);
        });
        return {place, Check{bound(constraint.condition, place), std::string(constraint.line.text),
                             names_item}};
    }

    /// Gives the step that adds to the total, which is checked after the loop.
    Step start_sum(const Constraint& constraint, const Expression& summed, Field& field) {
        const Spot place = constraint.line.place;
        if (open_.empty() || sum_in(summed) != nullptr) {
            refuse_at(place, "A sum must be over the items of a list or a repeat.");
        }
        summed_ = summed;
        total_ = variable(format_.add_variable("the sum"));
        const Expression term = bound(summed, place);
        open_.back().before.push_back({place, Assign{total_, number(0)}});
        open_.back().after.push_back(check_of(constraint));

        // A value that uses up more than is left would only be tried again.
        const Expression& condition = constraint.condition;
        const bool is_field =
            term == field.target || term == apply(Operator::magnitude, {field.target});
        if (is_field && is_comparison(condition) && is_sum(condition.operands[0])) {
            const Expression limit = bound(condition.operands[1], place);
            field.allowances.push_back(apply(Operator::subtract, {limit, total_}));
        }
        return {place, Assign{total_, apply(Operator::add, {total_, term})}};
    }

    Expression bound(Expression expression, Spot place) {
        if (is_sum(expression)) {
            if (expression.operands[0] != summed_) {
                refuse_at(place, "A sum can only be in a constraint, and only one in each.");
            }
            return total_;
        }
        for (Expression& operand : expression.operands) {
            operand = bound(std::move(operand), place);
        }
        if (expression.op != Operator::variable) {
            return expression;
        }
        if (expression.variable > sum_of) {
            return bound_name(std::move(expression), place);
        }

        if (open_.empty() ||
            (expression.variable == list_length && !open_.back().loop->is_counted)) {
            refuse_at(place, "This needs the items of a list whose length is given.");
        }
        const Loop& loop = *open_.back().loop;
        return expression.variable == list_length
                   ? loop.control
                   : apply(Operator::add, {variable(loop.counter), number(1)});
    }

    Expression bound_name(Expression name, Spot place) {
        const std::string& spelling = format_.names[name.variable];
        const auto found = scope_.read.find(name.variable);
        if (spelling.empty()) {
            return name;
        }
        if (found == scope_.read.end()) {
            refuse_at(place, concat(quoted(spelling), " may not have been read by this point."));
        }
        const auto& [counter, count] = found->second;
        if (!name.operands.empty()) {
            return variable(name.variable,
                            {apply(Operator::subtract, {name.operands[0], number(1)})});
        }
        if (!counter) {
            return name;
        }

        // A list that has ended is paired, item by item, with an open one of the same length.
        auto list =
            std::ranges::find(open_, *counter, [](const List& each) { return each.loop->counter; });
        if (list == open_.end() && !open_.empty() && open_.back().loop->control == count) {
            list = open_.end() - 1;
        }
        if (list == open_.end()) {
            refuse_at(place, concat(quoted(spelling), " is a list that has ended by this point. ",
                                    "Name one of its items, such as ", spelling, "[1]."));
        }
        return variable(name.variable, {variable(list->loop->counter)});
    }

    const Constraints& constraints_;
    Format& format_;
    std::vector<List> open_;
    Scope scope_;
    std::set<const void*> used_;
    Expression summed_;
    Expression total_;
};

}  // namespace

void place_constraints(const Constraints& constraints, Format& format) {
    Placer(constraints, format).place_all();
}

}  // namespace jumpboard::format
