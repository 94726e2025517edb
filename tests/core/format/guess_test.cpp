#include <algorithm>

#include "format/formats.hpp"

namespace jumpboard::test {
namespace {

std::string guessed_from(const std::vector<std::string>& texts) {
    api::Samples request;
    for (const std::string& text : texts) {
        request.samples.push_back({text});
    }
    return api::guess_format(request).format;
}

TEST_CASE("the usual shapes are guessed from one sample") {
    const auto [sample, shape] = GENERATE(table<std::string, std::string>({
        {"4\n-2 1 -3 4\n", "n\na[n]\n"},
        {"3\n3\n1 2 3\n1\n5\n4\n7 -2 9 9\n", "t\nrepeat t\n  n\n  a[n]\n"},
        {"2\n\n3\n1 2 3\n\n2\n4 5\n", "t\nrepeat t\n  \"\"\n  n\n  a[n]\n"},
        {"3 2\n1 5 3\n2 8\n", "n m\na[n]\nb[m]\n"},
        {"5 3\n3 1 4 1 5\n1 3\n2 5\n4 4\n", "n q\na[n]\nrepeat q: l r\n"},
        {"5\n1 2\n1 3\n3 4\n3 5\n", "n\nrepeat n-1: u v\n"},
        {"4 3\n1 2 30\n2 3 1\n4 3 7\n", "n m\nrepeat m: u v w\n"},
        {"10 1 1\n1 2\n1 3\n", "n m k\nrepeat m: u v\nrepeat k: "},
        {"3\n0 5 9\n5 0 2\n9 2 0\n", "n\nrepeat n: a[n]\n"},
        {"3\n0 0 40\n10 0 40\n25 7 40\n", "n\nrepeat n: x y z\n"},
        {"3 4\n#..#\n.#..\n....\n", "n m\nrepeat n: row\n"},
        {"3\nAnn 90\nBo 72\nCy 85\n", "n\nrepeat n: s x\n"},
        {"1 10\n100 200\n201 210\n900 1000\n", "repeat until end: a b\n"},
        {"3\n5 2 8\n2\n1 1\n0\n", "repeat until \"0\"\n  n\n  a[n]\n"},
        {"4\npush 3\npush 5\npop\npop\n", "q\nrepeat q\n  one of\n    \"pop\"\n    \"push\" x\n"},
        {"5 4\n3 1 9 1 5\n1 2 7\n2 1 5\n1 3 10\n2 2 4\n",
         "n q\na[n]\nrepeat q\n  one of\n    1 x y\n    2 l r\n"},
    }));
    CHECK_THAT(guessed_from({sample}), StartsWith(shape));
}

TEST_CASE("a guess keeps to what holds in its sample") {
    const auto [sample, constraint] = GENERATE(table<std::string, std::string>({
        {"4\n-2 1 -3 40\n", "-100 <= a <= 100"},
        {"3\n7 0 150000\n", "0 <= a <= 2*10^5"},
        {"5\n3 1 4 1 5\n", "1 <= a <= n"},
        {"12\n5 1 1 5 2 1 5 1 2 1 2 5\n", "1 <= a <= 10"},
        {"5\n3 1 4 2 5\n", "permutation a"},
        {"6\n2 4 4 9 11 30\n", "sorted a"},
        {"5\n1 2\n1 3\n3 4\n3 5\n", "1 <= u, v <= n\ntree u v"},
        {"5 3\n3 1 9 1 5\n1 3\n2 5\n4 4\n", "l <= r"},
        {"2\n0.25\n1.5\n", "x has 2 decimals"},
        {"2 3\n010\n111\n", "row is [01]+\n|row| = m"},
        {"3 4\nS..#\n.#..\n...E\n", "once \"ES\" in row"},
        {"6\n1 C\n2 C\n1 D\n2 D\n1 H\n3 H\n", "distinct x c"},
        {"2\n4\n2 1 4 3\n3\n3 3 1\n", "a != i"},
        {"12:30\n", "s is [0-9][0-9]:[0-9][0-9]"},
    }));
    CHECK_THAT(guessed_from({sample}), Contains('\n' + constraint + '\n'));
}

TEST_CASE("a second sample takes back a promise that the first kept by chance") {
    CHECK_THAT(guessed_from({"5\n3 1 4 2 5\n", "2\n70 70\n"}), EndsWith("\n1 <= a <= 100\n"));
}

TEST_CASE("a sample gives the same guess however it was saved") {
    const std::string sample = GENERATE("2\r\n30 -4\r\n", "2\n30 -4", "2 \n30 -4 \n\n\n",
                                        "\uFEFF2\n30 -4\n", "2\n30\t-4\n", "2\n30  -4\n");
    CHECK(guessed_from({sample}) == guessed_from({"2\n30 -4\n"}));
}

TEST_CASE("no format is guessed from nothing") {
    CHECK_THROWS_AS(guessed_from({}), Refusal);
    CHECK_THROWS_AS(guessed_from({" \n\n"}), Refusal);
}

TEST_CASE("a guess reads whatever it was made from, and allows other inputs") {
    const std::vector<std::string> pieces{"0",
                                          "1",
                                          "2",
                                          "3",
                                          "-7",
                                          "0.5",
                                          "007",
                                          "ab",
                                          "S.#",
                                          " ",
                                          " ",
                                          " ",
                                          "\n",
                                          "\n",
                                          "\n",
                                          "é",
                                          "\"",
                                          "\\",
                                          "#",
                                          "is ",
                                          "]",
                                          "\t",
                                          "99999999999999999999999"};
    Random random(1);
    for (int round = 0; round < 150; ++round) {
        std::vector<std::string> samples(random.between(1, 2), "2");
        for (std::string& sample : samples) {
            for (int count = random.below(16); count > 0; --count) {
                sample += random.pick(pieces);
            }
        }
        const std::string format = guessed_from(samples);
        CAPTURE(samples, format);
        for (const std::string& sample : samples) {
            REQUIRE(fault_in(format, sample).empty());
        }
        REQUIRE_NOTHROW(generated(format, round, Kind::small));
    }
}

}  // namespace
}  // namespace jumpboard::test
