#include "format/ctd.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "format/expression.hpp"
#include "format/expression_parser.hpp"
#include "text/ascii.hpp"
#include "text/sentence.hpp"

namespace jumpboard::format {
namespace {

constexpr auto ctd_commands = std::to_array<std::string_view>(
    {"SPACE", "NEWLINE", "EOF", "INT", "FLOAT", "FLOATP", "STRING", "REGEX", "ASSERT", "SET",
     "UNSET", "REP", "REPI", "WHILE", "WHILEI", "IF"});

class CtdParser : ExpressionParser {
public:
    CtdParser(Tokens& tokens, std::string_view text) : ExpressionParser(tokens, Notation::plain) {
        while (!text.empty()) {
            lines_.push_back(trim(take_line(text)));
        }
    }

    Format whole() && {
        format_.steps = block(0);
        if (!tokens().at_end()) {
            tokens().fail("a command");
        }
        if (!never_set_.empty()) {
            const auto& [index, place] = *never_set_.begin();
            refuse_at(place, concat(quoted(format_.names[index]), " is never read or set."));
        }
        format_.steps.push_back({tokens().peek().place, FileEnd{}});
        return std::move(format_);
    }

private:
    Block block(int depth) {
        require_shallow(depth, tokens().peek().place);
        Block steps;
        while (!tokens().at_end() && !tokens().is_next("END") && !tokens().is_next("ELSE")) {
            add_command(steps, depth);
        }
        return steps;
    }

    void add_command(Block& steps, int depth) {
        if (std::ranges::find(ctd_commands, tokens().peek().text) == ctd_commands.end()) {
            tokens().fail("a command, such as INT or NEWLINE,");
        }
        const auto& [kind, command, place] = tokens().take();
        if (command == "SPACE") {
            steps.push_back({place, Literal{" "}});
        } else if (command == "NEWLINE") {
            steps.push_back({place, LineEnd{}});
        } else if (command == "EOF") {
            steps.push_back({place, FileEnd{}});
        } else {
            tokens().expect("(");
            if (command == "IF") {
                steps.push_back({place, branch(depth)});
            } else if (command.starts_with("REP") || command.starts_with("WHILE")) {
                steps.push_back({place, loop(command, place, depth)});
            } else {
                add_call(steps, command, place);
                tokens().expect(")");
            }
        }
    }

    void add_call(Block& steps, std::string_view command, Spot place) {
        if (command == "STRING") {
            steps.push_back({place, Literal{quoted_text().text}});
        } else if (command == "REGEX") {
            const Token& pattern = quoted_text();
            Field field{.type = Field::Type::text, .target = optional_target()};
            field.pattern = parse_pattern(pattern.text, pattern.place);
            steps.push_back({place, std::move(field)});
        } else if (command == "ASSERT") {
            steps.push_back({place, Check{condition(), std::string(lines_[place.line - 1])}});
        } else if (command.ends_with("SET")) {
            do {
                steps.push_back(command == "SET" ? Step{place, assignment()}
                                                 : Step{place, Clear{target().variable}});
            } while (tokens().take(","));
        } else {
            add_number(steps, command, place);
        }
    }

    const Token& quoted_text() { return tokens().expect(Token::Kind::text, "a text in quotes"); }

    Assign assignment() {
        Expression name = target();
        tokens().expect("=");
        return {std::move(name), arithmetic()};
    }

    void add_number(Block& steps, std::string_view command, Spot place) {
        const Expression low = arithmetic();
        tokens().expect(",");
        const Expression high = arithmetic();

        Field field;
        if (command != "INT") {
            field.type = Field::Type::decimal;
            field.fewest_decimals = command == "FLOATP" ? decimal_count() : 0;
            field.most_decimals = command == "FLOATP" ? decimal_count() : max_digits;
        }
        const Expression name = optional_target();
        if (tokens().take(",") && !tokens().take("FIXED")) {
            tokens().fail("FIXED, the only supported form of a decimal,");
        }

        // In INT(last, 100, last), the limit is the value from before.
        const bool is_own_limit =
            variables_in(apply(Operator::both, {low, high})).contains(name.variable);
        const Expression value =
            is_own_limit ? variable(format_.add_variable(format_.names[name.variable])) : name;
        field.target = value;
        const Expression in_range = apply(
            Operator::both,
            {apply(Operator::at_most, {low, value}), apply(Operator::at_most, {value, high})});
        steps.push_back({place, std::move(field)});
        steps.push_back({place, Check{in_range, std::string(lines_[place.line - 1])}});
        if (is_own_limit) {
            steps.push_back({place, Assign{name, value}});
        }
    }

    int decimal_count() {
        tokens().expect(",");
        const Token& count = tokens().expect(Token::Kind::number, "a number of decimals");
        return static_cast<int>(
            std::min<double>(Value::of_number(count.text).to_double(), max_digits));
    }

    Branch branch(int depth) {
        Branch result{condition()};
        tokens().expect(")");
        result.then = block(depth + 1);
        if (tokens().take("ELSE")) {
            result.otherwise = block(depth + 1);
        }
        tokens().expect("END");
        return result;
    }

    Loop loop(std::string_view command, Spot place, int depth) {
        Loop result{.is_counted = command.starts_with("REP")};
        if (command.ends_with('I')) {
            result.counter = target().variable;
            tokens().expect(",");
        } else {
            result.counter = format_.add_variable();
        }
        result.control = result.is_counted ? arithmetic() : condition();

        if (tokens().take(",")) {
            Branch separator{apply(Operator::less, {number(0), variable(result.counter)})};
            if (tokens().is_next("IF") || tokens().peek().text.starts_with("REP") ||
                tokens().peek().text.starts_with("WHILE")) {
                tokens().fail("a separator, such as SPACE,");
            }
            add_command(separator.then, depth + 1);
            result.body.push_back({place, std::move(separator)});
        }
        tokens().expect(")");
        std::ranges::move(block(depth + 1), std::back_inserter(result.body));
        tokens().expect("END");
        return result;
    }

    Expression optional_target() {
        return tokens().take(",") ? target() : variable(format_.add_variable());
    }

    Expression target() {
        Expression name = subscripted(tokens().expect(Token::Kind::name, "a name"));
        never_set_.erase(name.variable);
        return name;
    }

    Expression subscripted(const Token& name) {
        const auto [known, is_new] = indexes_.try_emplace(name.text, format_.names.size());
        if (is_new) {
            never_set_[format_.add_variable(name.text)] = name.place;
        }
        std::vector<Expression> subscripts;
        if (tokens().take("[")) {
            do {
                subscripts.push_back(arithmetic());
            } while (tokens().take(","));
            tokens().expect("]");
        }
        return variable(known->second, std::move(subscripts));
    }

    Expression list_name() { return subscripted(tokens().expect(Token::Kind::name, "a list")); }

    Expression named(const Token& name) override {
        if (name.text == "ISEOF") {
            return apply(Operator::at_file_end);
        }
        if (!tokens().take("(")) {
            return subscripted(name);
        }
        Expression result = function(name);
        tokens().expect(")");
        return result;
    }

    Expression function(const Token& name) {
        if (name.text == "STRLEN") {
            return build(Operator::magnitude, {arithmetic()});
        }
        if (name.text == "MATCH") {
            return build(Operator::at_character, {arithmetic()});
        }
        if (name.text == "INARRAY") {
            Expression wanted = arithmetic();
            tokens().expect(",");
            return build(Operator::in_array, {std::move(wanted), list_name()});
        }
        if (name.text != "UNIQUE") {
            refuse_at(name.place, concat("There is no function called ", quoted(name.text), '.'));
        }
        std::vector<Expression> lists;
        do {
            lists.push_back(list_name());
        } while (tokens().take(","));
        return build(Operator::unique, std::move(lists));
    }

    Format format_;
    std::vector<std::string_view> lines_;
    std::map<std::string, int> indexes_;
    std::map<int, Spot> never_set_;
};

}  // namespace

bool is_ctd(std::string_view text) {
    std::string_view line;
    while (!text.empty() && (line.empty() || line.starts_with('#'))) {
        line = trim(take_line(text));
    }
    const std::string_view word = leading_run(line, is_upper);
    return std::ranges::find(ctd_commands, word) != ctd_commands.end();
}

Format parse_ctd(std::string_view text) {
    Tokens tokens(text, Notation::plain);
    return CtdParser(tokens, text).whole();
}

}  // namespace jumpboard::format
