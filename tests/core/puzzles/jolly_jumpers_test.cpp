#include <cstdlib>
#include <numeric>

#include "puzzles/jolly-jumpers/solver.hpp"
#include "support.hpp"

namespace jumpboard::test::jolly_tests {
namespace {

bool naive_is_jolly(const std::vector<std::int64_t>& values) {
    std::vector<std::int64_t> differences;
    for (std::size_t index = 1; index < values.size(); ++index) {
        differences.push_back(std::abs(values[index] - values[index - 1]));
    }
    std::ranges::sort(differences);
    std::vector<std::int64_t> wanted(differences.size());
    std::iota(wanted.begin(), wanted.end(), 1);
    return differences == wanted;
}

std::vector<std::int64_t> nearly_jolly(Random& random) {
    std::vector<int> jumps(random.below(12));
    std::iota(jumps.begin(), jumps.end(), 1);
    random.shuffle(jumps);

    std::vector<std::int64_t> values = {random.between(-1'000'000'000, 1'000'000'000) >>
                                        random.below(31)};
    for (const int jump : jumps) {
        const int slip = random.chance(10) ? random.between(-1, 1) : 0;
        values.push_back(values.back() + slip + (random.chance(50) ? jump : -jump));
    }
    return values;
}

}  // namespace

TEST_CASE("jolly jumpers agrees with sorting the differences", "[puzzle]") {
    Random random(3);
    std::string text;
    std::string expected;
    for (int round = 0; round < 5000; ++round) {
        const std::vector<std::int64_t> values = nearly_jolly(random);
        text += concat(values.size());
        for (const std::int64_t value : values) {
            text += concat(' ', value);
        }
        text += '\n';
        expected += naive_is_jolly(values) ? "Jolly\n" : "Not jolly\n";
        REQUIRE(evidence_for<jolly_jumpers::Puzzle>({values}, {}).jolly == naive_is_jolly(values));
        REQUIRE(expected.ends_with(jolly_jumpers::Puzzle::trace({values}, round % 2).answer));
    }
    CHECK(solve("jolly-jumpers", text) == expected);
}

TEST_CASE("the recursive check goes as deep as the judge needs, and no deeper", "[puzzle]") {
    const auto trace_of_length = [](int length) {
        jolly_jumpers::Numbers numbers{{0}};
        for (int jump = 1; jump < length; ++jump) {
            numbers.values.push_back(numbers.values.back() + jump);
        }
        return jolly_jumpers::Puzzle::trace(numbers, 0);
    };
    CHECK(trace_of_length(3000).answer == "Jolly\n");
    CHECK_FALSE(trace_of_length(100'000).finished);
}

TEST_CASE("jolly jumpers names the fault", "[puzzle]") {
    CHECK(evidence_for<jolly_jumpers::Puzzle>({{0, 2, 4, 5}}, {}).summary ==
          "Difference 2 occurs twice, and 3 never.");
    CHECK_THAT(evidence_for<jolly_jumpers::Puzzle>({{INT64_MIN, INT64_MAX}}, {}).summary,
               Contains("difference 18446744073709551615"));
}

TEST_CASE("jolly jumpers never misreads a forgotten count", "[puzzle]") {
    CHECK_THAT(solve("jolly-jumpers", "1 4 2 3\n"),
               StartsWith("1:1: The first number of a line is the count"));
    CHECK_THAT(solve("jolly-jumpers", "2 1 2\n3 1 2\n2 5 6\n"),
               StartsWith("2:1: The first number"));
    CHECK_THAT(solve("jolly-jumpers", "2\n2 1 2\n3 1 2\n"), StartsWith("3:1: The first number"));
    CHECK_THAT(solve("jolly-jumpers", "2 1 9223372036854775808\n"), Contains("fits 64 bits"));
    CHECK_THAT(solve("jolly-jumpers", "2 1.5 2\n"), StartsWith("1:4: Found \".\""));
}

TEST_CASE("jolly jumpers keeps a file with one typo, and points at the typo", "[puzzle]") {
    CHECK_THAT(solve("auto", "4 1 4 2 3\n5 1 4 2 x 6\n"), StartsWith("2:9: Found"));
    CHECK_THAT(solve("auto", "4 1 4 2 3.5\n"), StartsWith("1:10: Found \".\""));
    CHECK_THAT(solve("jolly-jumpers", "4 1 4\n2 3\n5 1 4\n2 x 6\n"), StartsWith("4:3: Found"));
    CHECK_THAT(solve("jolly-jumpers", "3\n4 1 4 2 3\n2 1 2\n"), Contains("If it counts the cases"));
}

}  // namespace jumpboard::test::jolly_tests
