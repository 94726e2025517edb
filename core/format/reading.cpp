#include "format/reading.hpp"

#include <algorithm>

#include "format/expression.hpp"
#include "format/interpreter.hpp"
#include "text/ascii.hpp"
#include "text/sentence.hpp"
#include "text/unicode.hpp"

namespace jumpboard::format {
namespace {

/// A validator may compare each pair of a few thousand items.
constexpr std::int64_t extra_reading_work = 30'000'000;

std::string_view after_blanks(std::string_view text) {
    return text.substr(std::min(text.size(), text.find_first_not_of(" \t")));
}

std::string_view first_word_of(std::string_view text) {
    return text.substr(0, text.find_first_of(" \t\n"));
}

std::size_t digit_count_at(std::string_view text, std::size_t offset) {
    return leading_run(text.substr(offset), is_digit).size();
}

class InputReader : public Interpreter {
public:
    InputReader(const Format& format, std::string_view text)
        : Interpreter(format), names_(format.names), text_(text), rest_(text), last_value_(text) {
        evaluator.look_ahead = [this](Operator question, std::string_view subject) {
            return is_ahead(question, subject);
        };
    }

    [[nodiscard]] bool is_exhausted() const override {
        return evaluator.work > extra_reading_work + allowed_work(text_.size());
    }

    Diagnostic fault() {
        const std::string_view place = expected_.empty() ? last_value_ : after_blanks(rest_);
        const std::string_view before(text_.data(), place.data() - text_.data());
        const std::string_view word = first_word_of(place);
        const Spot spot{
            1 + static_cast<int>(std::ranges::count(before, '\n')),
            1 + static_cast<int>(count_characters(before.substr(before.rfind('\n') + 1))),
            static_cast<int>(count_characters(word))};

        const std::string rule = concat("Line ", breach.place.line, " of the format ");
        const std::string found = is_all_blank(place) ? "the input has ended"
                                  : word.empty()      ? "the line has ended"
                                                      : "the input has " + quoted(word);
        const std::string message =
            expected_.empty() ? concat(rule, "asks for ", breach.wording, values_in_breach(), '.')
                              : concat(rule, "expects ", expected_, " here, but ", found, '.');
        return {DiagnosticKind::unreadable, message, spot.line, spot.column, {spot}};
    }

private:
    std::string values_in_breach() {
        std::string values;
        std::set<int> shown;
        const auto show = [&](const Expression& part) {
            const bool is_name = part.op == Operator::variable && !names_[part.variable].empty();
            const Value value = is_name ? evaluator.evaluate(part) : Value();
            if (value.is_known() && shown.insert(value.origin).second) {
                const std::string text = value.to_string();
                const bool is_plain = value.is_number() && text.size() <= 20;
                values += concat(values.empty() ? ", but " : " and ", names_[part.variable], " is ",
                                 is_plain ? text : quoted(text));
            }
            return false;
        };
        if (breach.condition != nullptr) {
            has_part(*breach.condition, show);
        }
        return values.empty() ? ", which does not hold here" : values;
    }

    [[nodiscard]] bool is_ahead(Operator question, std::string_view subject) const {
        const std::string_view next = after_blanks(rest_);
        switch (question) {
            case Operator::at_file_end:
                return is_all_blank(rest_);
            case Operator::at_line_end:
                return next.empty() || next[0] == '\n';
            case Operator::at_character:
                return !rest_.empty() && is_one_of(rest_[0], subject);
            case Operator::at_word:
                return next.starts_with(subject) &&
                       first_word_of(next.substr(subject.size())).empty();
            default:
                return trim(next.substr(0, next.find('\n'))) == subject;
        }
    }

    bool expect(bool is_there, std::string_view expected) {
        expected_ = is_there ? "" : expected;
        return is_there;
    }

    bool pass(const Literal& literal) override {
        if (!rest_.starts_with(literal.text)) {
            return expect(false, literal.text == " " ? "a space" : quoted(literal.text));
        }
        rest_.remove_prefix(literal.text.size());
        return true;
    }

    bool pass(const Gap& /*gap*/) override {
        const bool starts_line = rest_.size() == text_.size() || *(rest_.data() - 1) == '\n';
        const bool is_apart = starts_line || first_word_of(rest_).empty();
        rest_ = after_blanks(rest_);
        return expect(is_apart, "a space");
    }

    /// A line that is missing at the very end is taken to be empty, as an empty list's is.
    bool pass(const LineEnd& /*line_end*/) override {
        rest_ = after_blanks(rest_);
        const bool is_there = rest_.empty() || rest_[0] == '\n';
        rest_.remove_prefix(is_there && !rest_.empty() ? 1 : 0);
        return expect(is_there, "the end of the line");
    }

    bool pass(const FileEnd& /*file_end*/) override {
        rest_ = rest_.substr(std::min(rest_.size(), rest_.find_first_not_of(" \t\n")));
        return expect(rest_.empty(), "the end of the input");
    }

    [[nodiscard]] std::optional<std::size_t> number_length(const Field& field) const {
        const std::size_t sign = rest_.starts_with('-') ? 1 : 0;
        const std::size_t whole = digit_count_at(rest_, sign);
        std::size_t length = sign + whole;
        int decimals = 0;
        if (length < rest_.size() && rest_[length] == '.' && field.type == Field::Type::decimal) {
            decimals = static_cast<int>(digit_count_at(rest_, length + 1));
            length += decimals > 0 ? 1 + decimals : 0;
        }
        if (field.most_decimals == max_digits && length + 1 < rest_.size() &&
            is_one_of(rest_[length], "eE")) {
            const std::size_t start = length + (is_one_of(rest_[length + 1], "+-") ? 2 : 1);
            const std::size_t exponent = digit_count_at(rest_, start);
            length = exponent > 0 ? start + exponent : length;
        }
        const bool has_leading_zero = whole > 1 && rest_[sign] == '0';
        const bool fits = whole > 0 && whole <= max_digits + 1 && !has_leading_zero &&
                          decimals >= field.fewest_decimals && decimals <= field.most_decimals;
        return fits ? std::optional(length) : std::nullopt;
    }

    [[nodiscard]] std::string description_of(const Field& field) const {
        const std::string& name = names_[field.target.variable];
        const std::string owner = name.empty() ? "" : " for " + name;
        if (field.type == Field::Type::decimal && field.most_decimals < max_digits) {
            return concat("a number with ", field.fewest_decimals, " to ", field.most_decimals,
                          " decimals", owner);
        }
        if (field.type == Field::Type::text) {
            return "a text that fits the pattern" + owner;
        }
        return (field.type == Field::Type::integer ? "a whole number" : "a number") + owner;
    }

    Value take(const Step& /*step*/, const Field& field, const Range& /*range*/) override {
        const bool is_text = field.type == Field::Type::text;
        const std::optional<std::size_t> length =
            is_text ? longest_match(field.pattern, rest_, evaluator.work) : number_length(field);
        if (!length) {
            expected_ = description_of(field);
            return {};
        }
        last_value_ = rest_.substr(0, *length);
        rest_.remove_prefix(*length);

        if (is_text) {
            return {std::string(last_value_)};
        }
        const Value value = Value::of_number(last_value_);
        return field.type == Field::Type::integer ? value : Value{value.to_double()};
    }

    bool decide(const Step& /*step*/, const Expression& condition) override {
        return evaluator.evaluate(condition).is_true();
    }

    bool run_rounds(Running& running) override {
        const Loop& loop = running.loop;
        count_round(running);
        while (loop.is_counted ? running.round < running.count
                               : decide(running.step, loop.control)) {
            if (!run_round(running)) {
                return false;
            }
            count_round(running);
        }
        return keeps(running.promises.finish());
    }

    [[nodiscard]] bool is_writing() const override { return false; }

    const std::vector<std::string>& names_;
    std::string_view text_;
    std::string_view rest_;
    std::string_view last_value_;
    std::string expected_;  ///< what the text lacks; empty if it broke a constraint instead
};

}  // namespace

Reading read(const Format& format, std::string_view input) {
    std::string text(without_byte_order_mark(input));
    std::erase(text, '\r');
    if (!text.empty() && !text.ends_with('\n')) {
        text += '\n';
    }

    InputReader reader(format, text);
    if (reader.run()) {
        return {.record = std::move(reader.record), .work = reader.evaluator.work};
    }
    return {{}, reader.fault(), reader.breach.place, reader.is_exhausted(), reader.evaluator.work};
}

}  // namespace jumpboard::format
