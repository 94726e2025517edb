// Inputs on which the fuzzer found a breach.
#include "invariants.hpp"
#include "support.hpp"

namespace jumpboard::test::findings {

TEST_CASE("a line of punctuation is not one of the counted sequences") {
    CHECK(breach_in("1\n]").empty());
    CHECK_THAT(solve("jolly-jumpers", "1\n]"), StartsWith("1:1: The first number of a line"));
    CHECK(solve("jolly-jumpers", "1\n[\n1 5\n]\n") == "Jolly\n");
}

}  // namespace jumpboard::test::findings
