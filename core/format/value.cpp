#include "format/value.hpp"

#include <array>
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
    return left.to_double() <=> right.to_double();
}

}  // namespace jumpboard::format
