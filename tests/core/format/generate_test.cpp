#include <algorithm>
#include <numeric>
#include <set>

#include "format/formats.hpp"

namespace jumpboard::test {
namespace {

/// The inputs that are not large, and four of the largest.
std::vector<Numbers> all_kinds_of(const std::string& format) {
    std::vector<std::string> inputs = inputs_of(format);
    for (int seed = 0; seed < 4; ++seed) {
        inputs.push_back(generated(format, seed, Kind::max));
    }
    std::vector<Numbers> found(inputs.size());
    std::ranges::transform(inputs, found.begin(), numbers_in);
    return found;
}

std::size_t longest_of(const std::vector<Numbers>& inputs) {
    return std::ranges::max(inputs, {}, &Numbers::size).size();
}

/// By flooding from node 1, over the pairs from `first` on.
bool is_connected(const Numbers& input, std::size_t first) {
    std::vector<Numbers> neighbours(input[0] + 1);
    for (std::size_t index = first; index < input.size(); index += 2) {
        neighbours.at(input[index]).push_back(input[index + 1]);
        neighbours.at(input[index + 1]).push_back(input[index]);
    }
    std::set<long long> seen{1};
    for (Numbers waiting{1}; !waiting.empty();) {
        const long long node = waiting.back();
        waiting.pop_back();
        std::ranges::copy_if(neighbours[node], std::back_inserter(waiting),
                             [&](long long next) { return seen.insert(next).second; });
    }
    return std::ssize(seen) == input[0];
}

TEST_CASE("generated trees are trees, up to the limit") {
    const auto inputs =
        all_kinds_of("n\nrepeat n-1: u v\n1 <= u < v <= n\n1 <= n <= 2000\ntree u v");
    for (const Numbers& input : inputs) {
        REQUIRE(std::ssize(input) == 2 * input[0] - 1);
        REQUIRE(is_connected(input, 1));
    }
    CHECK(longest_of(inputs) == 3999);
}

TEST_CASE("generated graphs are simple and connected, although the limits allow too many edges") {
    for (const Numbers& input : all_kinds_of(
             "n m\nrepeat m: u v\n1 <= n <= 30\n0 <= m <= 999\n1 <= u, v <= n\nsimple u v\n"
             "connected u v")) {
        std::set<std::set<long long>> edges;
        for (std::size_t index = 2; index < input.size(); index += 2) {
            REQUIRE(input[index] != input[index + 1]);
            edges.insert({input[index], input[index + 1]});
        }
        REQUIRE(std::ssize(edges) == input[1]);
        REQUIRE(is_connected(input, 2));
    }
}

TEST_CASE("generated permutations and rising lists are so, up to the limit") {
    const auto inputs =
        all_kinds_of("n\np[n]\na[n]\n1 <= n <= 2000\npermutation p\nincreasing a\n|a| <= 10^18");
    for (const Numbers& input : inputs) {
        const auto middle = input.begin() + 1 + input[0];
        const std::set<long long> items(input.begin() + 1, middle);
        REQUIRE(
            (std::ssize(items) == input[0] && *items.begin() == 1 && *items.rbegin() == input[0]));
        REQUIRE(std::adjacent_find(middle, input.end(), std::greater_equal()) == input.end());
    }
    CHECK(longest_of(inputs) == 4001);
}

TEST_CASE("a generated map has each mark once, in any row") {
    const std::string format =
        "n m\nrepeat n: row\n1 <= n, m <= 9\nrow is [.#SE]+\n|row| = m\nonce \"SE\" in row";
    std::set<std::ptrdiff_t> start_lines;
    for (const std::string& input : inputs_of(format)) {
        REQUIRE(std::ranges::count(input, 'S') == 1);
        REQUIRE(std::ranges::count(input, 'E') == 1);
        start_lines.insert(std::count(input.begin(), std::ranges::find(input, 'S'), '\n'));
    }
    CHECK(start_lines.size() > 4);
    CHECK_THAT(fault_in(format, "2 2\nSE\n.S\n"), Contains("once"));
    CHECK_THAT(fault_in(format, "2 2\nS.\n..\n"), Contains("once"));
}

TEST_CASE("an equality after a loop is solved") {
    const std::string format = GENERATE(
        as<std::string>(), "n\na[n]\n2 <= n <= 50\n0 <= a <= 10^9\nsum a = 987654321",
        "INT(2, 50, n) NEWLINE SET(s = 0) REP(n, SPACE) INT(-10^9, 10^9, a) SET(s = s + a) END\n"
        "NEWLINE ASSERT(s == 987654321)");
    for (const Numbers& input : all_kinds_of(format)) {
        REQUIRE(std::accumulate(input.begin() + 1, input.end(), 0LL) == 987'654'321);
    }
}

TEST_CASE("a limit on a sum over cases is reached but not passed") {
    const auto inputs =
        all_kinds_of("t\nrepeat t\n  n\n  a[n]\n1 <= t, n <= 3000\na = 0\nsum n <= 3000");
    long long most_zeros = 0;
    for (const Numbers& input : inputs) {
        most_zeros = std::max<long long>(most_zeros, std::ranges::count(input, 0));
    }
    CHECK(most_zeros == 3000);
}

TEST_CASE("inputs meet the limits, small values and repeats") {
    std::set<long long> firsts;
    int equal_pairs = 0;
    for (const Numbers& input : all_kinds_of("a b\n-10^18 <= a, b <= 10^18")) {
        firsts.insert(input[0]);
        equal_pairs += input[0] == input[1] ? 1 : 0;
    }
    CHECK(firsts.contains(1'000'000'000'000'000'000));
    CHECK(firsts.contains(0));
    CHECK(equal_pairs > 0);
    CHECK(firsts.size() > 30);
}

TEST_CASE("inputs use the solution's words and the samples' values") {
    api::GenerateInputRequest request{.format = "s\nx\ns is [a-z ]{1,20}\n1 <= x <= 10^9",
                                      .samples = {{"plum\n123456789\n"}},
                                      .source = "if (line == \"lemon tart\")"};
    std::string all;
    for (int seed = 0; seed < 60; ++seed) {
        request.seed = seed;
        all += "\n" + api::generate_input(request).input.data;
    }
    CHECK_THAT(all, Contains("\nlemon tart\n") && Contains("\n123456789\n"));
}

TEST_CASE("a sample is tried with one value off by one") {
    api::GenerateInputRequest request{.format = "x y z\n1 <= x, y, z <= 10^9",
                                      .samples = {{"1234 5678 9012\n"}}};
    std::string all;
    for (int seed = 0; seed < 150; ++seed) {
        request.seed = seed;
        all += "\n" + api::generate_input(request).input.data;
    }
    CHECK_THAT(all, Contains("\n1234 5679 9012\n") && Contains("\n1233 5678 9012\n"));
}

TEST_CASE("the same seed gives the same input on every machine") {
    CHECK_THAT(generated("n\na[n]\ns\n1 <= n, a <= 99\ns is [a-z]{3}", 7, Kind::random),
               StartsWith("49\n9 2 1 10 1 3 9 ") && EndsWith(" 3 6 8\naad\n"));
}

TEST_CASE("a format that no input can meet is refused at its line") {
    const auto [format, line] = GENERATE(table<std::string, int>({
        {"n\n1 <= n <= 9\nn * n = 50", 3},
        {"x\nn\n1 <= x <= 9\n20 <= n <= x", 4},
        {"n\n1 <= n <= 9\n2 < 1", 3},
    }));
    Diagnostic error;
    try {
        generated(format, 1, Kind::small);
    } catch (const Refusal& refusal) {
        error = refusal.error;
    }
    CAPTURE(format);
    CHECK(error.line == line);
    CHECK_THAT(error.message, StartsWith("No input was found"));
}

}  // namespace
}  // namespace jumpboard::test
