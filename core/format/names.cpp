#include "format/names.hpp"

#include <algorithm>

#include "format/expression.hpp"
#include "text/ascii.hpp"
#include "text/sentence.hpp"

namespace jumpboard::format {
namespace {

bool is_item_letter(std::string_view text) {
    return text == "i" || text == "j" || text == "ij";
}

[[noreturn]] void refuse_unknown(const Token& name, const Format& format) {
    std::string known;
    for (std::size_t index = sum_of + 1; index < format.names.size(); ++index) {
        if (!format.names[index].empty()) {
            known += (known.empty() ? " It has " : ", ") + format.names[index];
        }
    }
    refuse_at(name.place,
              concat("The shape has no value called ", quoted(name.text), " by this point.", known,
                     known.empty() ? "" : ".", " Use the same name in both places."));
}

}  // namespace

std::optional<int> find_name(const Format& format, std::string_view name) {
    auto found = std::ranges::find(format.names, name);
    if (found == format.names.end()) {
        found = std::ranges::find_if(
            format.names, [&](const std::string& each) { return equal_ignoring_case(each, name); });
    }
    if (name.empty() || found == format.names.end()) {
        return std::nullopt;
    }
    return static_cast<int>(found - format.names.begin());
}

int StatementParser::declared_name() {
    const Token& name = tokens().expect(Token::Kind::name, "a name");
    const Expression found = item(name);
    if (found.variable == item_number) {
        refuse_unknown(name, format_);
    }
    return found.variable;
}

Expression StatementParser::named(const Token& name) {
    if (find_name(format_, name.text)) {
        return item(name);
    }
    if (name.text == "sum") {
        return variable(sum_of, {product()});
    }
    if (name.text == "frac") {
        tokens().expect("{");
        Expression above = subscript_in_brackets("}");
        tokens().expect("{");
        return build(Operator::divide, {std::move(above), subscript_in_brackets("}")});
    }
    return name.text.size() >= 3 && tokens().take("(") ? function(name) : item(name);
}

Expression StatementParser::function(const Token& name) {
    Expression result = arithmetic();
    if (name.text == "abs" || name.text == "len") {
        result = build(Operator::magnitude, {std::move(result)});
    } else if (name.text == "min" || name.text == "max" || name.text == "gcd") {
        const Operator op = name.text == "gcd"   ? Operator::common_divisor
                            : name.text == "min" ? Operator::minimum
                                                 : Operator::maximum;
        tokens().expect(",");
        do {
            result = build(op, {std::move(result), arithmetic()});
        } while (tokens().take(","));
    } else {
        refuse_at(name.place, concat("There is no function called ", quoted(name.text),
                                     ". There are min, max, gcd, abs and len."));
    }
    tokens().expect(")");
    return result;
}

/// In "a[i][j]" and "a_{i,j}", the last subscript is the place in the row at hand.
Expression StatementParser::subscript_in_brackets(std::string_view closing) {
    const Token first = tokens().peek();
    Expression subscript = arithmetic();
    const bool is_split = tokens().is_next(closing) && tokens().is_next("[", 1);
    if (tokens().take(",") || (is_split && tokens().take(closing) && tokens().take("["))) {
        if (first.text != "i" || subscript != variable(item_number) || !tokens().is_next("j")) {
            refuse_at(first.place,
                      "Only the row at hand can be named, as in a[i][j] or a[i][j-1].");
        }
        subscript = arithmetic();
    }
    tokens().expect(closing);
    return subscript;
}

Expression StatementParser::item(const Token& name) {
    const std::string_view text = name.text;
    if (const std::optional<int> whole = find_name(format_, text)) {
        return tokens().take("[") ? variable(*whole, {subscript_in_brackets("]")})
                                  : variable(*whole);
    }
    if (is_item_letter(text)) {
        return variable(item_number);
    }

    // "a_i", "a_1", "a_{i+1}", or "ai" where copying has lost the subscript's lowering.
    const std::size_t cut = contains(text, "_") ? text.rfind('_') : text.size() - 1;
    const std::string_view rest = trim(text.substr(cut), "_");
    const std::optional<int> list = find_name(format_, text.substr(0, cut));
    if (list && is_item_letter(rest)) {
        return variable(*list, {variable(item_number)});
    }
    if (list && rest.empty() && tokens().take("{")) {
        return variable(*list, {subscript_in_brackets("}")});
    }
    if (list && text[cut] == '_' && is_number(rest)) {
        return variable(*list, {constant(Value::of_number(rest))});
    }
    const std::optional<int> index = find_name(format_, rest);
    if (!list || text[cut] != '_' || !index) {
        refuse_unknown(name, format_);
    }
    return variable(*list, {variable(*index)});
}

}  // namespace jumpboard::format
