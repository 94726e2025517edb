// What a name in a format stands for: a whole number, a decimal or a text.
#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <variant>

#include "format/integer.hpp"

namespace jumpboard::format {

/// The index of no choice.
inline constexpr int nowhere = -1;

struct Value {
    /// The first stands for no value, as of a name that has not been read or a division by zero.
    std::variant<std::monostate, Integer, double, std::string> data;

    /// The latest choice that went into it. Changing that choice is the way to change this value.
    int origin = nowhere;

    /// `text` is digits, perhaps with a minus, a point and an exponent.
    static Value of_number(std::string_view text);

    static Value of_truth(bool truth) { return {Integer(truth ? 1 : 0)}; }

    [[nodiscard]] bool is_known() const { return data.index() != 0; }
    [[nodiscard]] const Integer* integer() const { return std::get_if<Integer>(&data); }
    [[nodiscard]] const std::string* text() const { return std::get_if<std::string>(&data); }
    [[nodiscard]] bool is_number() const { return is_known() && text() == nullptr; }
    [[nodiscard]] bool is_true() const { return integer() != nullptr && *integer() != 0; }

    /// NaN for what is no number.
    [[nodiscard]] double to_double() const;

    /// Equal values give equal texts.
    [[nodiscard]] std::string to_string() const;

    bool operator==(const Value& other) const { return data == other.data; }
};

/// A number and a text are unordered, and so is whatever is not known.
std::partial_ordering compare(const Value& left, const Value& right);

}  // namespace jumpboard::format
