#include "format/value.hpp"

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>

namespace jumpboard::format {

Value Value::of_number(std::string_view text) {
    if (text.find_first_of(".eE") == std::string_view::npos) {
        return {Integer::parse(text)};
    }
    return {std::strtod(std::string(text).c_str(), nullptr)};
}

double Value::to_double() const {
    if (const Integer* whole = integer()) {
        return whole->to_double();
    }
    return is_number() ? std::get<double>(data) : std::numeric_limits<double>::quiet_NaN();
}

std::string Value::to_string() const {
    if (const Integer* whole = integer()) {
        return whole->to_string();
    }
    if (const std::string* own = text()) {
        return *own;
    }
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%.15g", to_double());
    return digits.data();
}

std::partial_ordering compare(const Value& left, const Value& right) {
    if (left.integer() != nullptr && right.integer() != nullptr) {
        return *left.integer() <=> *right.integer();
    }
    if (left.text() != nullptr && right.text() != nullptr) {
        return *left.text() <=> *right.text();
    }
    // To 15 digits, so that 0.1 + 0.2 is 0.3.
    const double one = left.to_double();
    const double other = right.to_double();
    const bool is_same = std::abs(one - other) < 5e-16 * std::abs(one);
    return is_same ? std::partial_ordering::equivalent : one <=> other;
}

}  // namespace jumpboard::format
