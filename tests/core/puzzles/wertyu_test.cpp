#include "puzzles/wertyu/solver.hpp"
#include "support.hpp"

namespace jumpboard::test::wertyu_tests {

TEST_CASE("wertyu agrees with a search through one string of keys", "[puzzle]") {
    constexpr std::string_view keys = "`1234567890-=QWERTYUIOP[]\\ASDFGHJKL;'ZXCVBNM,./";
    Random random(4);
    for (int round = 0; round < 3000; ++round) {
        std::string typed;
        std::string meant;
        for (int length = random.below(70); length > 0; --length) {
            const char key = random.pick(keys);
            const bool starts_a_row = is_one_of(key, "`QAZ");
            typed += starts_a_row ? ' ' : key;
            meant += starts_a_row ? ' ' : keys[keys.find(key) - 1];
        }
        REQUIRE(solve("wertyu", typed + '\n', true) == meant + '\n');
        REQUIRE(wertyu::Puzzle::solve({typed}) == meant);
        REQUIRE(wertyu::Puzzle::fast_solve({typed}) == meant);
        REQUIRE(wertyu::garble(meant).line == typed);
    }
}

TEST_CASE("wertyu keeps lower case, and passes on what it cannot shift", "[puzzle]") {
    CHECK(solve("wertyu", "Jr;;p\n[;,\nk[;,\n") == "Hello\nPLM\njplm\n");
    CHECK(solve("wertyu", "QAZ`qaz é!\n") == "QAZ`qaz é!\n");
    CHECK(wertyu::Puzzle::trace({"Jr;;p q"}, 0).answer == "Hello q\n");
    CHECK(refusal_of([] { wertyu::garble("A=B"); }) == "There is no key to the right of \"=\".");
}

TEST_CASE("wertyu rewords a line without touching the keys around the change", "[puzzle]") {
    const auto reworded = [](const char* line, const char* plain) {
        return wertyu::reword({{line}, plain}).line;
    };
    CHECK(reworded("", "HI THERE!") == "JO YJRTR!");
    CHECK(reworded("QA é Z", "QA éè HI Z") == "QA éè JO Z");
    CHECK(reworded("Jr;;p", "Hello World") == "Jr;;p Ept;f");
    CHECK(reworded("SSS", "AA") == "SS");
    CHECK(reworded("JO", "").empty());
    CHECK(reworded("JO", "HI=") == "JO");
}

}  // namespace jumpboard::test::wertyu_tests
