#include "format/integer.hpp"

#include "puzzle/random.hpp"
#include "support.hpp"

namespace jumpboard::test {
namespace {

using format::Integer;
__extension__ using Wide = __int128;

std::string digits_of(Wide number) {
    if (number < 0) {
        return "-" + digits_of(-number);
    }
    return (number < 10 ? "" : digits_of(number / 10)) + static_cast<char>('0' + number % 10);
}

/// Often next to a power of two or of ten, where carries happen.
Wide random_wide(Random& random, int most_bits) {
    const int bits = random.between(0, most_bits);
    Wide number = Wide{1} << bits;
    if (random.chance(30)) {
        number = 1;
        for (int digit = 0; digit < bits * 3 / 10; ++digit) {
            number *= 10;
        }
    } else if (random.chance(50)) {
        const Wide high = random.next() / 2;
        number = ((high << 64) + random.next()) % number;
    }
    number += random.between(-1, 1);
    return random.chance(50) ? number : -number;
}

TEST_CASE("whole numbers of any size agree with 128-bit ones") {
    Random random(1);
    for (int round = 0; round < 3000; ++round) {
        const Wide left = random_wide(random, round % 2 == 0 ? 64 : 120);
        const Wide right = random_wide(random, round % 2 == 0 ? 62 : 120);
        const Integer one = Integer::parse(digits_of(left));
        const Integer other = Integer::parse(digits_of(right));
        CAPTURE(digits_of(left), digits_of(right));

        REQUIRE((one + other).to_string() == digits_of(left + right));
        REQUIRE((one - other).to_string() == digits_of(left - right));
        REQUIRE((one < other) == (left < right));
        REQUIRE((one == other) == (left == right));
        if (round % 2 == 0) {
            REQUIRE((one * other).to_string() == digits_of(left * right));
        }
        if (right != 0) {
            REQUIRE((one / other).to_string() == digits_of(left / right));
            REQUIRE((one % other).to_string() == digits_of(left % right));
        }
    }
}

TEST_CASE("a power is exact, or refused for its size") {
    CHECK(format::power(10, 1000).value_or(0).to_string() == "1" + std::string(1000, '0'));
    CHECK(format::power(-2, 63).value_or(0).to_string() == "-9223372036854775808");
    CHECK(!format::power(10, 10'001).has_value());
}

}  // namespace
}  // namespace jumpboard::test
