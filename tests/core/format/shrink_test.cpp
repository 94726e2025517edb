#include <algorithm>
#include <map>
#include <set>

#include "format/formats.hpp"

namespace jumpboard::test {
namespace {

/// Takes simpler inputs for as long as one fails.
std::string shrunk(const std::string& format, std::string input, const auto& fails) {
    REQUIRE(fails(input));
    for (int from = 0;;) {
        const auto [candidate, number] = api::shrink_input({{format, {input}}, from});
        if (!candidate) {
            return input;
        }
        const bool is_taken = fails(candidate->data);
        input = is_taken ? candidate->data : input;
        from = is_taken ? 0 : number + 1;
    }
}

std::string first_failing(const std::string& format, const auto& fails) {
    for (int seed = 0;; ++seed) {
        std::string input = generated(format, seed, Kind::max);
        if (fails(input)) {
            return input;
        }
    }
}

TEST_CASE("a list shrinks with its count, and a pair of equal values together") {
    const auto has_pair = [](const std::string& text) {
        const Numbers input = numbers_in(text);
        return std::ssize(std::set(input.begin() + 1, input.end())) < input[0];
    };
    CHECK(shrunk("n\na[n]\n1 <= n <= 9\n1 <= a <= 10^9", "5\n7 48151623 9 48151623 42\n",
                 has_pair) == "2\n1 1\n");
}

TEST_CASE("large numbers shrink where only their difference matters") {
    const auto is_apart = [](const std::string& text) {
        const Numbers input = numbers_in(text);
        return input[1] - input[0] == 37;
    };
    CHECK(shrunk("a b\n1 <= a, b <= 10^30", "987654321012 987654321049\n", is_apart) == "1 38\n");
}

TEST_CASE("a tree shrinks to the smallest with a node of three edges") {
    const std::string format = "n\nrepeat n-1: u v\n1 <= u, v <= n\n1 <= n <= 300\ntree u v";
    const auto has_fork = [](const std::string& text) {
        std::map<long long, int> degrees;
        const Numbers input = numbers_in(text);
        return std::any_of(input.begin() + 1, input.end(),
                           [&](auto end) { return ++degrees[end] == 3; });
    };
    CHECK_THAT(shrunk(format, first_failing(format, has_fork), has_fork), StartsWith("4\n"));
}

TEST_CASE("a query goes on pointing at its item while the list shrinks") {
    const auto asks_for_seven = [](const std::string& text) {
        const Numbers input = numbers_in(text);
        return input[input.back()] == 7;
    };
    CHECK(shrunk("n\na[n]\nq\n1 <= n, a <= 9\n1 <= q <= n", "6\n1 2 3 4 7 6\n5\n",
                 asks_for_seven) == "1\n7\n1\n");
}

TEST_CASE("cases, rows and columns are cut out") {
    const std::string format =
        "t\nrepeat t\n  n m\n  repeat n: row\n1 <= t, n, m <= 12\nrow is [.#]+\n|row| = m";
    const auto has_gap = [](const std::string& text) { return contains(text, "#.#"); };
    CHECK(shrunk(format, first_failing(format, has_gap), has_gap) == "1\n1 3\n#.#\n");
}

TEST_CASE("an input that is illegal has nothing simpler") {
    CHECK(!api::shrink_input({{"n\n1 <= n <= 9", {"10\n"}}, 0}).input.has_value());
}

}  // namespace
}  // namespace jumpboard::test
