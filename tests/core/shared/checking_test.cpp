// Verdicts on a user's output.
#include "api/checking.hpp"
#include "api/hunting.hpp"
#include "support.hpp"

namespace jumpboard::test::checking {
namespace {

using namespace std::string_view_literals;

api::Checked checked(std::string_view puzzle, std::string_view text, std::string_view output) {
    return api::check({{input(puzzle, text), {std::string(output)}}});
}

/// One letter a case: right, spacing, wrong, missing, not judged.
std::string marks(std::string_view puzzle, std::string_view text, std::string_view output) {
    std::string letters;
    for (const int mark : checked(puzzle, text, output).marks) {
        letters += names_of(Mark{})[mark][0];
    }
    return letters;
}

std::string fault(std::string_view puzzle, std::string_view text, std::string_view output) {
    const Fault found = checked(puzzle, text, output).fault.value_or(Fault{});
    return concat(found.spot.line, ':', found.spot.column, ": ", found.message);
}

constexpr std::string_view sequences = "1 5\n4 0 2 4 5\n2 1 2\n";
constexpr std::string_view searches =
    "3\n\n1 2\nab\n1\nba\n\n1 2\nab\n1\nzz\n\n2 2\nab\nab\n2\nab\nb\n";
constexpr std::string_view diamond = "6\n-+-K-+\n+-o-o-\n-+-+-+\n+-o-o-\n-+-+-+\n+-+-+-\n";

}  // namespace

TEST_CASE("how an output was saved does not count against it") {
    for (const std::string_view output :
         {"Jolly\r\n"sv, "Jolly"sv, "\uFEFFJolly\n"sv, "\xFF\xFEJ\0o\0l\0l\0y\0\r\0\n\0"sv}) {
        CHECK(checked("10038", "1 5\n", output).verdict == Verdict::accepted);
    }
}

TEST_CASE("spacing alone is a presentation error, with its place") {
    CHECK(fault("10038", sequences, "Jolly\nNot jolly \nJolly\n") ==
          "2:10: Only the spacing differs: found a space, but expected the end of the line.");
    CHECK(marks("10038", sequences, "Jolly\nNot jolly\nJolly\n\n") == "rrs");
    CHECK(marks("10038", sequences, "JollyNot jollyJolly") == "ssr");
    CHECK(marks("wertyu", "S\n\nD\n", "A\nS\n") == "rsr");
    CHECK(marks("850", "2\n\na\n\nb\n", "No solution.\nNo solution.\n") == "rs");
    CHECK(checked("waldorf", "1\n\n1 1\na\n1\na\n", "11\n").verdict == Verdict::wrong_answer);
}

TEST_CASE("a wrong answer gets the reason from the evidence, or the slip of wording") {
    CHECK(
        fault("10038", sequences, "Jolly\nJolly\nJolly\n") ==
        R"(2:1: Found "Jolly", but expected "Not jolly". Difference 2 occurs twice, and 3 never.)");
    CHECK_THAT(fault("10038", sequences, "Jolly\nNot Jolly\nJolly\n"),
               Contains("Only the capitals differ"));
    CHECK_THAT(fault("850", "1\n\na\n", "No solution\n"), Contains("not the punctuation"));
    CHECK_THAT(fault("waldorf", "1\n\n2 2\nab\nab\n1\nab\n", "2 1\n"),
               Contains("but 1 1 is higher up"));
    CHECK_THAT(fault("wertyu", "JO\\\n", "HI\\\n"), Contains("the key to its left is ]"));
    CHECK_THAT(fault("wertyu", ".\n", ".\n"),
               Contains(R"(is ".", and the key to its left is ",")"));
}

TEST_CASE("each case gets its own mark") {
    CHECK(marks("10038", sequences, "Not jolly\nNot jolly\nNot jolly\n") == "wrw");
    CHECK(marks("10038", sequences, "Jolly\n") == "rmm");
    CHECK(marks("10038", sequences, "Jolly\nNot jolly\nJolly\nJolly\n") == "rrw");
    CHECK(marks("850", "2\n\na\n\nb\n", "x\ny\nz\n\nNo solution.\n") == "wr");
}

TEST_CASE("any junk gets a verdict") {
    for (const std::string_view junk :
         {""sv, "\0\1\2"sv, "%PDF-"sv, "\xFF"sv, "99999999999 1\n"sv, "-5 -5\n"sv}) {
        CHECK(checked("checkers", diamond, junk).verdict == Verdict::wrong_answer);
        CHECK(checked("waldorf", searches, junk).verdict == Verdict::wrong_answer);
    }
}

TEST_CASE("after a case that is not judged, the place is found again or given up") {
    CHECK(marks("waldorf", searches, "1 2\n\n-1 -1\nsorry\n\n1 1\n1 2\n") == "rnr");
    CHECK(marks("waldorf", searches, "1 2\n\n\n1 1\n2 2\n") == "rnw");
    CHECK(marks("waldorf", searches, "1 2\n\n1 1\n1 2\n") == "rnn");

    const std::string_view games = "8/8/8/3kK3/8/8/8/8\nk7/8/8/8/8/8/8/7K\n";
    const std::string_view second = "Game #2: no king is in check.\n";
    CHECK(marks("10196", games, concat("Game #1: white\nGame #1: black\n", second)) == "nr");
    CHECK(marks("10196", games, second) == "nr");
    CHECK(marks("10196", games, concat("Game #1: both kings are in check.\n", second)) == "nr");
    CHECK(marks("10196", games, "?\nGame #2: black king is in check.\n") == "nw");

    CHECK(marks("10038", "1 5\n0\n1 5\n", "Jolly\nwhat?\nJolly\n") == "rnn");
    CHECK_THAT(checked("10038", "1 5\n0\n1 5\n", "Jolly\n").summary,
               Contains("the rest was not judged"));
    CHECK(checked("10038", "0\n", "anything").verdict == Verdict::not_judged);
}

TEST_CASE("checkers accepts any legal chain, and names the first illegal jump") {
    CHECK(checked("chkr", diamond, "1 4\n3 6\n5 4\n3 2\n1 4\n").verdict == Verdict::accepted);
    CHECK(checked("chkr", diamond, "1 4 3 6 5 4 3 2 1 4").verdict == Verdict::presentation_error);
    CHECK(fault("chkr", diamond, "1 4\n3 6\n1 4\n") ==
          "3:1: Jump 2, from 3 6 to 1 4, passes over 2 5, where no checker is left.");
    CHECK_THAT(fault("chkr", diamond, "1 4\n3 6\n"), Contains("stops with 3 checkers"));
    CHECK(fault("chkr", diamond, "0 3\n") == "1:1: The chain starts on 0 3, where no king stands.");
    CHECK_THAT(fault("chkr", diamond, "impossible\n"), Contains("The king on 1 4 takes all 4"));
    CHECK(checked("chkr", diamond, "1 4\n3 6\n5 4\n3 2\n1 4\ndone\n").verdict ==
          Verdict::wrong_answer);
}

TEST_CASE("an answer that happens to be the right one reversed gets no guess at its cause") {
    CHECK_THAT(fault("10010", "1\n\n3 3\nxxa\nxxx\nxxx\n1\na\n", "3 1\n"),
               Catch::Matchers::EndsWith("in a straight line from 3 1. It starts on 1 3."));
}

TEST_CASE("a seed gives the same input natively and as WebAssembly") {
    // This test runs in both builds. A change to a generator changes the figure for both.
    std::uint32_t digest = 0;
    const auto absorb = [&](const api::GenerateRequest& request) {
        for (const char byte : api::generate(request).input.data) {
            digest = (31 * digest) + static_cast<unsigned char>(byte);
        }
    };
    for (const char* id :
         {"checkers", "check-the-check", "jolly-jumpers", "wertyu", "waldorf", "crypt-kicker"}) {
        const api::Named puzzle{id};
        for (int seed = 0; seed < 40; ++seed) {
            absorb({puzzle, 1.0 * seed, seed < 2 ? Kind::max : static_cast<Kind>(seed % 3)});
        }
        for (const Level level : {Level::easy, Level::medium, Level::hard}) {
            refusal_of([&] { absorb({puzzle, 1, Kind::small, level}); });
        }
    }
    CHECK(digest == 1633336808U);
}

TEST_CASE("lines before the label of a case that is not judged are that case's own") {
    const std::string boards = "k7/8/8/8/8/8/8/R6K\nkK6/8/8/8/8/8/8/8\nk7/8/8/8/8/8/8/7K 1/2-1/2\n";
    const std::string output =
        "Game #1: black king is in check.\nbad board\nGame #2: ?\nGame #3: no king is in check.\n";
    CHECK(marks("check-the-check", boards, output) == "rnr");
}

}  // namespace jumpboard::test::checking
