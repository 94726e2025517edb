#include "format/constraints.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "format/expression.hpp"
#include "format/names.hpp"
#include "format/statement.hpp"
#include "text/ascii.hpp"
#include "text/sentence.hpp"

namespace jumpboard::format {
namespace {

/// The first five are in the order of Promise::Kind.
constexpr auto promise_words = std::to_array<std::string_view>(
    {"distinct", "once", "simple", "connected", "tree", "permutation", "sorted", "increasing"});

/// For a value that is a decimal only because one of its limits is.
constexpr int usual_decimals = 2;

/// Where the verb of "s is [a-z]+" or "x, y has 2 decimals" starts.
std::optional<std::size_t> type_verb_in(std::string_view text) {
    const std::size_t verb = std::min(text.find(" is "), text.find(" has "));
    if (verb == std::string_view::npos || text.substr(verb).starts_with(" is at ")) {
        return std::nullopt;
    }
    std::vector<std::string_view> names = split_at_spaces(text.substr(0, verb));
    std::erase_if(names, [](std::string_view name) { return name.ends_with(','); });
    const bool is_sentence = equal_ignoring_case(text.substr(0, verb), "it");
    return names.size() == 1 && !is_sentence ? std::optional(verb + 1) : std::nullopt;
}

bool is_promise(const SourceLine& line) {
    std::string_view text = line.text;
    return std::ranges::find(promise_words, take_word(text)) != promise_words.end();
}

Expression item_before() {
    return apply(Operator::subtract, {variable(item_number), number(1)});
}

Expression item_after() {
    return apply(Operator::add, {variable(item_number), number(1)});
}

/// A condition is checked at its last item, so "a[i] < a[i+1]" becomes "a[i-1] < a".
void count_back(Expression& expression, bool from_next) {
    const Expression own = from_next ? item_after() : variable(item_number);
    if (expression.op == Operator::variable && expression.variable != sum_of &&
        expression.operands == std::vector{own}) {
        expression = variable(expression.variable);
    } else if (from_next && expression == variable(item_number)) {
        expression = item_before();
    } else {
        for (Expression& operand : expression.operands) {
            count_back(operand, from_next);
        }
    }
}

/// Whether both are a fixed limit on the same side of the same thing.
bool is_same_limit(const Expression& one, const Expression& other) {
    const auto is_order = [](const Expression& each) {
        return each.op == Operator::less || each.op == Operator::at_most;
    };
    if (one.op == Operator::implied && other.op == Operator::implied) {
        return is_same_limit(one.operands[0], other.operands[0]);
    }
    if (!is_order(one) || !is_order(other)) {
        return false;
    }
    const int fixed = one.operands[0].op == Operator::constant ? 0 : 1;
    return one.operands[fixed].op == Operator::constant &&
           other.operands[fixed].op == Operator::constant &&
           one.operands[1 - fixed] == other.operands[1 - fixed];
}

/// "1 <= a <= n" implies 1 <= n, but only if the list has an item. So a limit that is stated wins.
bool is_needless(const Expression& implied, const std::vector<Constraint>& all) {
    const std::set<int> names = variables_in(implied);
    return names.empty() || *names.begin() <= sum_of ||
           std::ranges::any_of(all, [&](const Constraint& stated) {
               return is_same_limit(stated.condition, implied);
           });
}

/// Of a number such as "0.25" or "1e-06".
int decimals_in(const std::string& written) {
    const std::size_t mark = std::min(written.find('e'), written.size());
    const std::size_t point = std::min(written.find('.'), mark - 1);
    const int exponent = mark < written.size() ? std::stoi(written.substr(mark + 1)) : 0;
    return static_cast<int>(mark - point - 1) - exponent;
}

/// Marks are put into a text once it is made, so it is made without them.
void spare(Pattern& pattern, std::string_view marks) {
    if (pattern.alphabet.find_first_not_of(marks) != std::string::npos) {
        std::erase_if(pattern.alphabet, [&](char member) { return is_one_of(member, marks); });
    }
    for (Pattern& part : pattern.parts) {
        spare(part, marks);
    }
}

class ConstraintParser {
public:
    explicit ConstraintParser(Format& format) : format_(format) {}

    Constraints all(std::span<const SourceLine> lines) && {
        // What |s| means depends on the type of s, wherever that is given.
        for (const SourceLine& line : lines) {
            if (const std::optional<std::size_t> verb = type_verb_in(line.text)) {
                read_type(line, *verb);
            }
        }
        for (const SourceLine& line : lines) {
            if (!type_verb_in(line.text)) {
                read_line(without_bullet(line));
            }
        }
        if (found_.promises.empty()) {
            std::ranges::for_each(lines, refuse_promise_in_prose);
        }
        const std::vector<Constraint> all = found_.conditions;
        std::erase_if(found_.conditions, [&](const Constraint& each) {
            return each.condition.op == Operator::implied &&
                   is_needless(each.condition.operands[0], all);
        });
        return std::move(found_);
    }

private:
    void for_each_field(int name, const auto& change) {
        for_each_step(format_.steps, [&](Step& step) {
            auto* field = step.as<Field>();
            if (field != nullptr && field->target.variable == name) {
                change(*field);
            }
        });
    }

    std::vector<int> names_in(Tokens tokens) {
        std::vector<int> names;
        do {
            names.push_back(StatementParser(tokens, Notation::plain, format_).declared_name());
            tokens.take(",");
        } while (!tokens.at_end());
        return names;
    }

    void read_type(const SourceLine& line, std::size_t verb) {
        std::string_view rest = line.text.substr(verb);
        const bool has_pattern = take_word(rest) == "is";
        const SourceLine detail = part_of(line, trim(rest.substr(0, rest.find(" # "))));

        Field type{.type = has_pattern ? Field::Type::text : Field::Type::decimal};
        if (has_pattern) {
            type.pattern = parse_pattern(detail.text, detail.place);
        } else {
            Tokens tokens = tokens_of(detail);
            const Token& count = tokens.expect(Token::Kind::number, "a number of decimals");
            type.most_decimals = std::min<double>(Value::of_number(count.text).to_double(), 100);
            tokens.expect(tokens.is_next("decimal") ? "decimal" : "decimals");
        }

        for (const int name : names_in(tokens_of(part_of(line, line.text.substr(0, verb))))) {
            typed_.insert(name);
            type.target = variable(name);
            for_each_field(name, [&](Field& field) { field = type; });
        }
    }

    void read_line(const SourceLine& line) {
        if (is_promise(line)) {
            read_promise(line);
            return;
        }
        for (const SourceLine& formula : formulas_of(line)) {
            refuse_lost_exponent(formula);
            read_condition(formula);
        }
    }

    void read_condition(const SourceLine& line) {
        Tokens tokens = tokens_of(part_of(line, trim(line.text, ".,; ")));
        Expression condition = StatementParser(tokens, Notation::statement, format_).condition();
        if (!tokens.at_end()) {
            tokens.fail("the end of the constraint");
        }
        count_back(condition, has_part(condition, [](const Expression& part) {
                       return part.op == Operator::variable &&
                              part.operands == std::vector{item_after()};
                   }));
        for (const Expression& part : conjuncts_of(condition)) {
            add(part, line);
        }
    }

    [[nodiscard]] bool is_text(const Expression& expression) {
        bool found = false;
        for_each_field(expression.variable,
                       [&](const Field& field) { found = field.type == Field::Type::text; });
        return found;
    }

    void add(const Expression& condition, const SourceLine& line) {
        const bool is_order = is_comparison(condition) && condition.op != Operator::equal;
        if (is_order && condition.operands[0].op == Operator::magnitude &&
            !is_text(condition.operands[0].operands[0])) {
            const Expression& inner = condition.operands[0].operands[0];
            const Expression& limit = condition.operands[1];
            add(apply(condition.op, {inner, limit}), line);
            add(apply(condition.op, {negated(limit), inner}), line);
            return;
        }

        if (is_order) {
            infer_decimal(condition.operands[0], condition.operands[1]);
            infer_decimal(condition.operands[1], condition.operands[0]);
        }
        std::erase_if(found_.conditions, [&](const Constraint& earlier) {
            return earlier.line.place != line.place && is_same_limit(earlier.condition, condition);
        });
        found_.conditions.push_back({condition, line});
    }

    static Expression negated(const Expression& limit) {
        const Integer* fixed = limit.constant.integer();
        return fixed != nullptr ? constant({-*fixed})
                                : apply(Operator::subtract, {number(0), limit});
    }

    void infer_decimal(const Expression& name, const Expression& limit) {
        const auto* fixed = std::get_if<double>(&limit.constant.data);
        if (fixed == nullptr || name.op != Operator::variable || typed_.contains(name.variable)) {
            return;
        }
        const int decimals = decimals_in(limit.constant.to_string());
        for_each_field(name.variable, [&](Field& field) {
            field.type = Field::Type::decimal;
            field.most_decimals = std::max({field.most_decimals, usual_decimals, decimals});
        });
    }

    void read_promise(const SourceLine& line) {
        Tokens tokens = tokens_of(line);
        const std::string word = tokens.take().text;
        if (word == "once") {
            read_marks(tokens, line);
            return;
        }
        const std::vector<int> names = names_in(tokens);
        const auto index = std::ranges::find(promise_words, word) - promise_words.begin();
        const bool is_graph = word == "simple" || word == "connected" || word == "tree";
        if (word != "distinct" && names.size() != (is_graph ? 2U : 1U)) {
            refuse_at(line.place, concat("Write this as ", word, is_graph ? " u v." : " a."));
        }

        const Expression item = variable(names[0]);
        if (word == "sorted" || word == "increasing") {
            const Operator op = word == "sorted" ? Operator::at_most : Operator::less;
            add(apply(op, {variable(names[0], {item_before()}), item}), line);
            return;
        }
        if (word == "permutation") {
            add(apply(Operator::at_most, {number(1), item}), line);
            add(apply(Operator::at_most, {item, variable(list_length)}), line);
        }
        Promise promise{.kind = static_cast<Promise::Kind>(is_graph ? index : 0),
                        .place = line.place,
                        .wording = std::string(line.text)};
        for (const int name : names) {
            promise.columns.push_back(variable(name));
        }
        found_.promises.push_back(std::move(promise));
    }

    void read_marks(Tokens& tokens, const SourceLine& line) {
        const std::string marks =
            tokens.expect(Token::Kind::text, "characters in quotes, as in once \"SE\" in row,")
                .text;
        tokens.expect("in");
        const std::vector<int> names = names_in(tokens);
        if (names.size() != 1 || !is_text(variable(names[0]))) {
            refuse_at(line.place, "Only one name may follow \"in\", and it must be a text.");
        }
        for_each_field(names[0], [&](Field& field) { spare(field.pattern, marks); });
        found_.promises.push_back({.kind = Promise::Kind::once,
                                   .columns = {variable(names[0])},
                                   .marks = marks,
                                   .place = line.place,
                                   .wording = std::string(line.text)});
    }

    Format& format_;
    std::set<int> typed_;
    Constraints found_;
};

}  // namespace

bool is_constraint(const SourceLine& line) {
    return !starts_block(line) &&
           (type_verb_in(line.text) || is_promise(line) || has_comparison(line));
}

Constraints parse_constraints(std::span<const SourceLine> lines, Format& format) {
    return ConstraintParser(format).all(lines);
}

}  // namespace jumpboard::format
