// Whole numbers of any size, since a statement may say 10^1000. Those of 64 bits take no memory.
#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace jumpboard::format {

/// Multiplying and dividing take quadratic time, so longer numbers are refused.
inline constexpr int max_digits = 10'000;

class Integer {
public:
    Integer(std::int64_t value = 0) : small_(value) {}

    /// `text` is digits, perhaps after a minus.
    static Integer parse(std::string_view text);

    [[nodiscard]] std::string to_string() const;
    [[nodiscard]] double to_double() const;
    [[nodiscard]] int digit_count() const;

    [[nodiscard]] bool is_small() const { return limbs_ == nullptr; }

    /// The nearest number of 64 bits.
    [[nodiscard]] std::int64_t saturated() const { return small_; }

    Integer operator-() const;
    friend Integer operator+(const Integer& left, const Integer& right);
    friend Integer operator-(const Integer& left, const Integer& right) { return left + -right; }
    friend Integer operator*(const Integer& left, const Integer& right);

    /// Rounds towards zero. `right` is not 0.
    friend Integer operator/(const Integer& left, const Integer& right);

    friend Integer operator%(const Integer& left, const Integer& right) {
        return left - left / right * right;
    }

    friend std::strong_ordering operator<=>(const Integer& left, const Integer& right);

    friend bool operator==(const Integer& left, const Integer& right) {
        return std::is_eq(left <=> right);
    }

private:
    /// Nine digits each, with the lowest first and no zeros on top.
    using Limbs = std::vector<std::uint32_t>;

    Integer(Limbs limbs, bool is_negative);
    [[nodiscard]] Limbs limbs() const;

    std::int64_t small_;
    std::shared_ptr<const Limbs> limbs_;
};

Integer abs(const Integer& number);

/// Nothing if the exponent is negative, or the result would have over `max_digits`.
std::optional<Integer> power(const Integer& base, const Integer& exponent);

}  // namespace jumpboard::format
