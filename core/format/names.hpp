// The names of our own language, as the shape declares them and as statements write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "format/expression_parser.hpp"

namespace jumpboard::format {

// Variables that stand for something else until a constraint is put in its place in the shape.
inline constexpr int item_number = 0;  ///< `i`
inline constexpr int list_length = 1;
inline constexpr int sum_of = 2;  ///< its subscript is what is summed

/// With only those three variables.
inline Format empty_format() {
    return {.names = {"", "", ""}};
}

/// The variable of this name, or else of the same name in another case.
std::optional<int> find_name(const Format& format, std::string_view name);

/// A name is given with no subscript for the item at hand, and with one, from 1, for another item.
class StatementParser : public ExpressionParser {
public:
    StatementParser(Tokens& tokens, Notation notation, const Format& format)
        : ExpressionParser(tokens, notation), format_(format) {}

    /// "a_i" and "A" are ways to write "a".
    int declared_name();

private:
    Expression named(const Token& name) override;
    Expression function(const Token& name);
    Expression item(const Token& name);
    Expression subscript_in_brackets(std::string_view closing);

    const Format& format_;
};

}  // namespace jumpboard::format
