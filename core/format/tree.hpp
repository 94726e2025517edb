// An input format as a tree of steps. Our own language and checktestdata's are both read into it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "format/pattern.hpp"
#include "format/value.hpp"
#include "text/diagnostic.hpp"

namespace jumpboard::format {

/// Of blocks, brackets and operators. It keeps every recursion shallow.
inline constexpr int max_nesting = 100;

/// How many operations a format may spend on an input. A format is a program, and may never end.
constexpr std::int64_t allowed_work(std::size_t input_bytes) {
    return 3'000'000 + 100 * static_cast<std::int64_t>(input_bytes);
}

[[noreturn]] inline void refuse_at(Spot place, std::string message) {
    throw Refusal{
        {DiagnosticKind::unreadable, std::move(message), place.line, place.column, {place}}};
}

inline void require_shallow(int depth, Spot place) {
    if (depth > max_nesting) {
        refuse_at(place, "This is nested too deeply.");
    }
}

enum class Operator : std::uint8_t {
    constant,
    variable,  ///< the operands are its indexes

    add,
    subtract,
    multiply,
    divide,
    remainder,
    power,
    minimum,
    maximum,
    common_divisor,
    magnitude,  ///< of a number, or the length of a text

    less,
    at_most,
    equal,
    unequal,
    both,
    either,
    negation,
    implied,   ///< true; its operand follows from other conditions, and is there for its limit
    unique,    ///< no two rows of these lists are the same
    in_array,  ///< a value, and a list

    // These look at the input that has yet to be read.
    at_file_end,
    at_line_end,
    at_character,  ///< one of those in the operand
    at_word,
    at_line,
};

struct Expression {
    Operator op = Operator::constant;
    std::vector<Expression> operands;
    Value constant;
    int variable = 0;
    int depth = 0;  ///< as it was parsed

    bool operator==(const Expression& other) const {
        return op == other.op && variable == other.variable && constant == other.constant &&
               operands == other.operands;
    }
};

struct Step;
using Block = std::vector<Step>;

struct Literal {
    std::string text;
};

/// A space between two values, and nothing at the start of a line.
struct Gap {};

struct LineEnd {};

struct FileEnd {};

/// One value of the input. It is read as its type says, and the checks after it do the rest.
struct Field {
    enum class Type : std::uint8_t { integer, decimal, text };

    /// What else in the input the value decides.
    enum class Role : std::uint8_t {
        none,
        limit,  ///< how high the items of a list go, as the number of nodes does
        size,   ///< the length of a list or a text
        cases,  ///< the length of a list that has sizes of its own
    };

    Type type = Type::integer;
    Expression target;
    Pattern pattern;
    int fewest_decimals = 0;
    int most_decimals = 0;

    // These steer generation, and decide nothing about what is legal.
    std::vector<Expression> lows;  ///< of a number, or of a text's length
    std::vector<Expression> highs;
    std::vector<Expression> allowances;  ///< what is left of a limit on its sum
    Role role = Role::none;
};

struct Check {
    Expression condition;
    std::string wording;
    /// It holds while a value is not known, as the item before a list's first is not.
    bool holds_if_unknown = false;
};

struct Assign {
    Expression target;
    Expression value;
};

struct Clear {
    int variable = 0;
};

/// What the rounds of a loop must keep to between them.
struct Promise {
    enum class Kind : std::uint8_t { distinct, once, simple, connected, tree };

    Kind kind = Kind::distinct;
    std::vector<Expression> columns;  ///< for a graph, an edge's two ends
    Expression first_node;
    Expression last_node;
    std::string marks;  ///< the characters that come once in all the texts, as a maze's start does
    Spot place;
    std::string wording;
    /// It only steers generation towards what a later check may ask for.
    bool is_advice = false;
};

struct Loop {
    Expression control;  ///< a count, or else a condition to go on
    bool is_counted = true;
    int counter = 0;  ///< the variable that holds the round, from 0
    Block body;
    std::vector<Promise> promises;
};

struct Branch {
    Expression condition;
    Block then;
    Block otherwise;
};

struct Step {
    Spot place;
    std::variant<Literal, Gap, LineEnd, FileEnd, Field, Check, Assign, Clear, Loop, Branch> action;

    template <class Action>
    [[nodiscard]] const Action* as() const {
        return std::get_if<Action>(&action);
    }

    template <class Action>
    Action* as() {
        return std::get_if<Action>(&action);
    }
};

struct Format {
    Block steps;
    std::vector<std::string> names;  ///< of the variables; empty for those that we have added

    int add_variable(std::string name = {}) {
        names.push_back(std::move(name));
        return static_cast<int>(names.size()) - 1;
    }
};

/// Visits the steps of a block, and all those inside them, in the order of the text.
void for_each_step(auto&& block, const auto& visit) {
    for (auto& step : block) {
        visit(step);
        if (auto* loop = step.template as<Loop>()) {
            for_each_step(loop->body, visit);
        } else if (auto* branch = step.template as<Branch>()) {
            for_each_step(branch->then, visit);
            for_each_step(branch->otherwise, visit);
        }
    }
}

}  // namespace jumpboard::format
