#include "format/integer.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <ranges>

namespace jumpboard::format {
namespace {

using Limbs = std::vector<std::uint32_t>;

constexpr std::size_t limb_digits = 9;
constexpr std::int64_t limb_base = 1'000'000'000;
constexpr std::int64_t most_small = std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t least_small = std::numeric_limits<std::int64_t>::min();

void trim_zeros(Limbs& limbs) {
    while (!limbs.empty() && limbs.back() == 0) {
        limbs.pop_back();
    }
}

std::strong_ordering compare_limbs(const Limbs& left, const Limbs& right) {
    if (left.size() != right.size()) {
        return left.size() <=> right.size();
    }
    return std::lexicographical_compare_three_way(left.rbegin(), left.rend(), right.rbegin(),
                                                  right.rend());
}

/// Adds `factor` times `part`, moved up by `shift` limbs. The result must not be negative.
void add_multiple(Limbs& sum, const Limbs& part, std::int64_t factor, std::size_t shift = 0) {
    sum.resize(std::max(sum.size(), part.size() + shift) + 1);
    std::int64_t carry = 0;
    for (std::size_t place = 0; place < part.size() || carry != 0; ++place) {
        const std::int64_t added = place < part.size() ? factor * part[place] : 0;
        const std::int64_t total = sum[place + shift] + added + carry;
        const std::int64_t limb = (total % limb_base + limb_base) % limb_base;
        sum[place + shift] = static_cast<std::uint32_t>(limb);
        carry = (total - limb) / limb_base;
    }
    trim_zeros(sum);
}

/// Takes the divisor from `rest` as often as it fits, which is less than a limb's worth of times.
std::uint32_t take_multiples(Limbs& rest, const Limbs& divisor) {
    std::uint32_t count = 0;
    Limbs multiple;
    for (std::uint32_t bit = 1U << 29U; bit > 0; bit /= 2) {
        multiple.clear();
        add_multiple(multiple, divisor, bit);
        if (std::is_lteq(compare_limbs(multiple, rest))) {
            add_multiple(rest, multiple, -1);
            count += bit;
        }
    }
    return count;
}

}  // namespace

Integer::Integer(Limbs limbs, bool is_negative) : small_(0) {
    trim_zeros(limbs);
    for (auto limb = limbs.rbegin(); limb != limbs.rend(); ++limb) {
        const std::int64_t added = is_negative ? -std::int64_t{*limb} : *limb;
        if (__builtin_mul_overflow(small_, limb_base, &small_) ||
            __builtin_add_overflow(small_, added, &small_)) {
            small_ = is_negative ? least_small : most_small;
            limbs_ = std::make_shared<const Limbs>(std::move(limbs));
            return;
        }
    }
}

Limbs Integer::limbs() const {
    if (!is_small()) {
        return *limbs_;
    }
    Limbs result;
    for (std::int64_t rest = small_; rest != 0; rest /= limb_base) {
        result.push_back(static_cast<std::uint32_t>(std::abs(rest % limb_base)));
    }
    return result;
}

Integer Integer::parse(std::string_view text) {
    const bool is_negative = text.starts_with('-');
    text.remove_prefix(is_negative ? 1 : 0);

    Limbs limbs((text.size() + limb_digits - 1) / limb_digits);
    for (std::size_t index = 0; index < text.size(); ++index) {
        std::uint32_t& limb = limbs[(text.size() - 1 - index) / limb_digits];
        limb = 10 * limb + (text[index] - '0');
    }
    return {std::move(limbs), is_negative};
}

std::string Integer::to_string() const {
    if (is_small()) {
        return std::to_string(small_);
    }
    std::string text = (small_ < 0 ? "-" : "") + std::to_string(limbs_->back());
    for (auto limb = limbs_->rbegin() + 1; limb != limbs_->rend(); ++limb) {
        text += std::to_string(limb_base + *limb).substr(1);
    }
    return text;
}

double Integer::to_double() const {
    return is_small() ? static_cast<double>(small_) : std::strtod(to_string().c_str(), nullptr);
}

int Integer::digit_count() const {
    return static_cast<int>(to_string().size()) - (small_ < 0 ? 1 : 0);
}

Integer Integer::operator-() const {
    return is_small() && small_ != least_small ? Integer(-small_) : Integer(limbs(), small_ > 0);
}

Integer operator+(const Integer& left, const Integer& right) {
    std::int64_t sum = 0;
    if (left.is_small() && right.is_small() &&
        !__builtin_add_overflow(left.small_, right.small_, &sum)) {
        return sum;
    }
    const bool is_left_larger = std::is_gt(compare_limbs(left.limbs(), right.limbs()));
    const Integer& larger = is_left_larger ? left : right;
    const Integer& smaller = is_left_larger ? right : left;

    Limbs limbs = larger.limbs();
    add_multiple(limbs, smaller.limbs(), (left.small_ < 0) == (right.small_ < 0) ? 1 : -1);
    return {std::move(limbs), larger.small_ < 0};
}

Integer operator*(const Integer& left, const Integer& right) {
    std::int64_t product = 0;
    if (left.is_small() && right.is_small() &&
        !__builtin_mul_overflow(left.small_, right.small_, &product)) {
        return product;
    }
    const Limbs part = left.limbs();
    Limbs limbs;
    std::size_t shift = 0;
    for (const std::uint32_t factor : right.limbs()) {
        add_multiple(limbs, part, factor, shift++);
    }
    return {std::move(limbs), (left.small_ < 0) != (right.small_ < 0)};
}

Integer operator/(const Integer& left, const Integer& right) {
    if (left.is_small() && right.is_small() && left.small_ != least_small) {
        return left.small_ / right.small_;
    }
    const Limbs divisor = right.limbs();
    Limbs limbs = left.limbs();
    Limbs rest;
    for (auto& limb : std::views::reverse(limbs)) {
        rest.insert(rest.begin(), limb);
        trim_zeros(rest);
        limb = take_multiples(rest, divisor);
    }
    return {std::move(limbs), (left.small_ < 0) != (right.small_ < 0)};
}

std::strong_ordering operator<=>(const Integer& left, const Integer& right) {
    if (left.small_ != right.small_ || (left.is_small() && right.is_small())) {
        return left.small_ <=> right.small_;
    }
    return left.small_ < 0 ? compare_limbs(right.limbs(), left.limbs())
                           : compare_limbs(left.limbs(), right.limbs());
}

Integer abs(const Integer& number) {
    return number < 0 ? -number : number;
}

std::optional<Integer> power(const Integer& base, const Integer& exponent) {
    const bool grows = abs(base) > 1;
    const double digits = base.is_small() ? std::log10(abs(base).to_double()) : base.digit_count();
    if (exponent < 0 || (grows && digits * exponent.to_double() > max_digits)) {
        return std::nullopt;
    }
    Integer result = 1;
    Integer square = base;
    for (std::int64_t rest = exponent.saturated(); rest > 0; rest /= 2) {
        if (rest % 2 == 1) {
            result = result * square;
        }
        if (rest > 1) {
            square = square * square;
        }
    }
    return result;
}

}  // namespace jumpboard::format
