#include "format/shape.hpp"

#include <algorithm>

#include "format/expression.hpp"
#include "format/names.hpp"
#include "text/ascii.hpp"

namespace jumpboard::format {
namespace {

Expression looking_at(Operator question, const std::string& text) {
    return apply(question, {constant({text})});
}

bool is_fixed_word(const Tokens& tokens) {
    const Token::Kind kind = tokens.peek(tokens.is_next("-") ? 1 : 0).kind;
    return kind == Token::Kind::text || kind == Token::Kind::number;
}

std::string take_fixed_word(Tokens& tokens) {
    const std::string sign = tokens.take("-") ? "-" : "";
    return sign + tokens.take().text;
}

void expect_line_end(const Tokens& tokens) {
    if (!tokens.at_end()) {
        tokens.fail("the end of the line");
    }
}

class ShapeParser {
public:
    explicit ShapeParser(std::span<const SourceLine> lines) : rest_(lines) {}

    Format whole() && {
        format_.steps = lines_beyond(0);
        format_.steps.push_back({place_, FileEnd{}});
        return std::move(format_);
    }

private:
    [[nodiscard]] bool has_line_beyond(int column) const {
        return !rest_.empty() && rest_[0].place.column > column;
    }

    Tokens take_line() {
        place_ = rest_[0].place;
        Tokens tokens(rest_[0].text, Notation::plain, place_);
        rest_ = rest_.subspan(1);
        return tokens;
    }

    Block lines_beyond(int column) {
        Block steps;
        const int own_column = rest_.empty() ? 0 : rest_[0].place.column;
        while (has_line_beyond(column)) {
            Tokens tokens = take_line();
            if (place_.column != own_column) {
                refuse_at(place_,
                          "This line is not indented like the others of its block. Only repeat, if "
                          "and one of start a new block.");
            }
            add_line(steps, tokens);
        }
        return steps;
    }

    /// What follows a colon, or else the lines that are indented further than this one.
    Block body(Tokens& tokens) {
        const Spot place = place_;
        require_shallow(++nesting_, place);
        Block steps;
        if (tokens.take(":") && !tokens.at_end()) {
            add_line(steps, tokens);
        } else {
            expect_line_end(tokens);
            steps = lines_beyond(place.column);
        }
        if (steps.empty()) {
            refuse_at(place, "Nothing belongs to this line. Indent the lines below it.");
        }
        --nesting_;
        return steps;
    }

    void add_line(Block& steps, Tokens& tokens) {
        if (tokens.take("repeat")) {
            add_repeat(steps, tokens);
        } else if (tokens.take("if")) {
            add_if(steps, tokens);
        } else if (tokens.is_next("of", 1) && tokens.take("one") && tokens.take("of")) {
            tokens.take(":");
            expect_line_end(tokens);
            std::ranges::move(alternatives(place_), std::back_inserter(steps));
        } else if (tokens.is_next("else")) {
            refuse_at(place_, R"(This "else" has no "if" above it.)");
        } else {
            add_values(steps, tokens);
        }
    }

    Loop counted(Tokens& tokens) {
        Expression count = StatementParser(tokens, Notation::plain, format_).arithmetic();
        return {.control = std::move(count), .counter = format_.add_variable()};
    }

    Loop at_least_once_until(Operator question) {
        const int counter = format_.add_variable();
        const Expression is_first = apply(Operator::equal, {variable(counter), number(0)});
        const Expression has_more = apply(Operator::negation, {apply(question)});
        return {apply(Operator::either, {is_first, has_more}), false, counter};
    }

    void add_repeat(Block& steps, Tokens& tokens) {
        const Spot place = place_;
        const bool is_counted = !tokens.take("until");
        if (is_counted || tokens.take("end")) {
            Loop loop = is_counted ? counted(tokens) : at_least_once_until(Operator::at_file_end);
            loop.body = body(tokens);
            steps.push_back({place, std::move(loop)});
            return;
        }

        const std::string last = tokens.expect(Token::Kind::text, "end, or a line in quotes,").text;
        const int counter = format_.add_variable();
        const Expression has_more =
            apply(Operator::negation, {looking_at(Operator::at_line, last)});
        const Expression has_any = apply(Operator::less, {number(0), variable(counter)});
        steps.push_back({place, Loop{has_more, false, counter, body(tokens)}});
        steps.push_back({place, Check{has_any, "at least one case"}});
        steps.push_back({place, Literal{last}});
        steps.push_back({place, LineEnd{}});
    }

    void add_if(Block& steps, Tokens& tokens) {
        const Spot place = place_;
        Branch branch{StatementParser(tokens, Notation::plain, format_).condition()};
        branch.then = body(tokens);
        if (!rest_.empty() && rest_[0].place.column == place.column &&
            Tokens(rest_[0].text, Notation::plain, rest_[0].place).is_next("else")) {
            Tokens next = take_line();
            next.take();
            branch.otherwise = body(next);
        }
        steps.push_back({place, std::move(branch)});
    }

    /// The first is taken if the input has its word, and otherwise one of the rest.
    Block alternatives(Spot heading, int count = 0) {
        if (!has_line_beyond(heading.column) || count > max_nesting) {
            refuse_at(heading, "Indent from 1 to 100 kinds of line below this one.");
        }
        Tokens tokens = take_line();
        if (!is_fixed_word(tokens)) {
            tokens.fail("a number or a word in quotes, to tell this kind of line by,");
        }
        const Spot place = place_;
        Tokens start = tokens;
        Branch branch{looking_at(Operator::at_word, take_fixed_word(start))};
        add_values(branch.then, tokens);
        if (!has_line_beyond(heading.column)) {
            return std::move(branch.then);
        }
        branch.otherwise = alternatives(heading, count + 1);
        return {Step{place, std::move(branch)}};
    }

    void add_values(Block& steps, Tokens& tokens) {
        while (!tokens.at_end()) {
            if (is_fixed_word(tokens)) {
                steps.push_back({place_, Gap{}});
                steps.push_back({place_, Literal{take_fixed_word(tokens)}});
                continue;
            }
            const Token& name = tokens.expect(Token::Kind::name, "a name, such as n or a[n],");
            std::vector<Loop> lists;
            while (lists.size() < 2 && tokens.take("[")) {
                lists.push_back(tokens.is_next("]") ? at_least_once_until(Operator::at_line_end)
                                                    : counted(tokens));
                tokens.expect("]");
            }

            Block value{{place_, Gap{}}, {name.place, Field{.target = declare(name.text)}}};
            if (!lists.empty()) {
                lists.back().body = std::move(value);
                value = {{name.place, lists.back()}};
            }
            if (lists.size() == 2) {
                expect_line_end(tokens);
                lists[0].body = {value[0], {place_, LineEnd{}}};
                steps.push_back({name.place, std::move(lists[0])});
                return;
            }
            std::ranges::move(value, std::back_inserter(steps));
        }
        steps.push_back({place_, LineEnd{}});
    }

    Expression declare(const std::string& name) {
        const auto known = std::ranges::find(format_.names, name);
        return variable(known == format_.names.end()
                            ? format_.add_variable(name)
                            : static_cast<int>(known - format_.names.begin()));
    }

    std::span<const SourceLine> rest_;
    Spot place_;  ///< of the line that was taken last
    Format format_ = empty_format();
    int nesting_ = 0;
};

}  // namespace

bool starts_block(const SourceLine& line) {
    const std::string_view word = leading_run(line.text, is_letter);
    return word == "repeat" || word == "if" || word == "else";
}

Format parse_shape(std::span<const SourceLine> lines) {
    return ShapeParser(lines).whole();
}

}  // namespace jumpboard::format
