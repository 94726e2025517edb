#include "format/pattern.hpp"

#include <regex>

#include "format/texts.hpp"
#include "support.hpp"

namespace jumpboard::test {
namespace {

std::string random_pattern(Random& random, int depth) {
    std::string pattern;
    for (int count = random.between(1, 3); count > 0; --count) {
        if (depth > 0 && random.chance(35)) {
            pattern += "(" + random_pattern(random, depth - 1);
            pattern += random.chance(50) ? "|" + random_pattern(random, depth - 1) + ")" : ")";
        } else {
            pattern += random.pick(std::array{"a", "b", "[ab]", "[^a]", "."});
        }
        pattern += random.pick(std::array{"", "", "", "*", "+", "?", "{2}", "{1,3}"});
    }
    return pattern;
}

TEST_CASE("a pattern matches, and makes, what the standard library's does") {
    Random random(1);
    for (int round = 0; round < 150; ++round) {
        const std::string source = random_pattern(random, 1);
        const std::regex naive(source);
        const format::Pattern pattern = format::parse_pattern(source, {});
        CAPTURE(source);

        std::string text;
        std::optional<std::size_t> longest;
        for (std::size_t length = 0; length < 6; ++length) {
            longest = std::regex_match(text, naive) ? length : longest;
            std::int64_t work = 0;
            CAPTURE(text);
            REQUIRE(format::longest_match(pattern, text, work) == longest);
            text += random.pick(std::array{'a', 'a', 'b', 'c'});
        }
        const int length = random.between(0, 6);
        REQUIRE(
            std::regex_match(format::random_text(pattern, length, {.count = 3}, random), naive));
    }
}

TEST_CASE("a pattern matches a long text without recursion") {
    std::int64_t work = 0;
    const format::Pattern words = format::parse_pattern("[a-z]([a-z ]*[a-z])?", {});
    CHECK(format::longest_match(words, std::string(200'000, 'x') + " \n", work) == 200'000);
}

}  // namespace
}  // namespace jumpboard::test
