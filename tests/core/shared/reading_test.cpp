// The forms and errors that all puzzles share.
#include "support.hpp"
#include "text/diagnostic.hpp"

namespace jumpboard::test::reading {

using namespace std::string_view_literals;

TEST_CASE("positions refer to the user's own text") {
    // A mark, a heading, CRLF, a zero-width space and a ligature all come before the mistake.
    CHECK(solve("waldorf", "\uFEFFInput:\r\n1\r\n\r\n1 4\r\n\u200B\uFB01a7\r\n") ==
          "5:4: Found \"7\", but expected a letter from A to Z.");
    CHECK_THAT(solve("10038",
                     "\xFF\xFE"
                     "1\0 \0"
                     "5\0\r\0x\0"sv),
               StartsWith("2:1: Found \"x\""));
    CHECK_THAT(notes("wertyu", "\U0001F600\u00A0q\n"), Contains("1:3: Lower case"));
}

TEST_CASE("repeats fold into one note, which keeps its first places") {
    std::string text;
    for (int line = 0; line < 400; ++line) {
        text += "1 5  \n";
    }
    CHECK(notes("jolly-jumpers", text) == "1:4: Trailing blanks on 400 lines: ignored.\n");

    const std::vector<Spot> spots = api::solve({input("jolly-jumpers", text)}).notes.at(0).spots;
    CHECK(spots.size() == 200);
    CHECK(spots.at(1) == Spot{2, 4, 2});
}

TEST_CASE("a line that is legal data is never stripped") {
    CHECK(solve("wertyu", "INPUT\n\nOUTPUT\n\n") == "UBOYR\n\nIYROYR\n\n");
    CHECK(solve("waldorf", "Sample Input\n1\n\n1 6\noutput\n1\nOutput\n") == "1 1\n");
    CHECK(solve("waldorf", "Input\nxxxxx\n\nput\n") == "1 3\n");
    CHECK(notes("crypt-kicker", "1\n\ninput\nsample output\n").empty());
}

TEST_CASE("a heading that looks like data is stripped where no data can be") {
    CHECK(solve("waldorf", "Input\n1\n\n1 2\nab\n1\nba\nOutput\n1 2\n") == "1 2\n");
    CHECK(solve("crypt-kicker", "input\n2\n\nab\n\ncd\n") == "No solution.\n\nNo solution.\n");
}

TEST_CASE("a second fenced block is not dropped in silence") {
    CHECK_THAT(notes("jolly-jumpers", "```\n1 5\n```\n```\n1 6\n```\n"),
               Contains("4:1: Text after the input: ignored"));
}

TEST_CASE("an error names a character that cannot be seen or told apart") {
    CHECK_THAT(solve("jolly-jumpers", "1 5\x0C\n"), StartsWith("1:4: Found a page break (U+000C)"));
    CHECK_THAT(solve("checkers", "4\n-K-+\n+-\u043E-\n"), Contains("(U+043E)"));
}

TEST_CASE("a file that is no text is named") {
    CHECK_THAT(solve("wertyu", "%PDF-1.7\n"), StartsWith("1:1: This is a PDF"));
    CHECK_THAT(solve("auto", "\x89PNG\r\n\x1A\n"), Contains("a PNG image"));
    CHECK_THAT(solve("checkers", "\x01\x02\0\0\0\x03"sv), Contains("a binary file"));
    CHECK(solve("wertyu", "BM\n") == "VN\n");
}

TEST_CASE("Notepad's ANSI is read as Windows-1252") {
    CHECK(solve("jolly-jumpers",
                "2\xA0\x96"
                "1 0\n") == "Jolly\n");
}

TEST_CASE("empty input gets a prompt") {
    CHECK_THAT(solve("checkers", " \n\n"), StartsWith("1:1: The input is empty."));
    CHECK_THAT(solve("auto", ""), StartsWith("1:1: The input is empty."));
    CHECK_THAT(solve("waldorf", "Sample Input\n"), Contains("only a heading"));
    CHECK(solve("wertyu", "\n") == "\n");
}

TEST_CASE("past the limits there is a refusal, and a claimed count allocates nothing") {
    CHECK_THAT(solve("wertyu", std::string(max_input_bytes + 1, 'S')), Contains("64 MiB"));
    CHECK_THAT(solve("checkers", "4097\n"), Contains("more than the 4096"));
    CHECK_THAT(solve("waldorf", "1\n\n1 99999999999\n"), Contains("more than the 4096"));
    CHECK_THAT(solve("waldorf", std::string(4097, 'a') + "\n\na\n"),
               Contains("more than the 4096"));
    CHECK_THAT(solve("waldorf", "1\n\n1 1\na\n999999999999\na\n"), Contains("Found 1 word"));
    CHECK_THAT(solve("jolly-jumpers", "999999999999 1\n"), Contains("but has 1"));
    CHECK_THAT(solve("crypt-kicker", "999999999999\n\na\n"), Contains("the input has 1"));
}

TEST_CASE("strict keeps to the limits of the judge that is named") {
    CHECK(solve("jolly-jumpers", "1 300001\n", true) == "Jolly\n");
    CHECK(solve("jollyjumpers", "1 300001\n") == "Jolly\n");
    CHECK(solve("jollyjumpers", "1 300001\n", true) ==
          "1:3: A value too large for the judge: Kattis would not send this.");
    CHECK_THAT(solve("kattis-wertyu", std::string(10'001, 'S') + '\n', true),
               Contains("would not send"));
    for (const std::string_view loose :
         {"1 05\n", "1 +5\n", "1  5\n", "1 5", "1 5\n\n", "1 -0\n"}) {
        CHECK_THAT(solve("jolly-jumpers", loose, true), Contains("would not send"));
    }
}

TEST_CASE("detection names the candidates when it cannot tell") {
    CHECK_THAT(solve("auto", "hello there\n"), Contains("It could be wertyu or crypt-kicker"));
    CHECK(solve("auto", "1234567890\n") == "`123456789\n");
}

TEST_CASE("detection gives a mistyped input its own error") {
    CHECK_THAT(solve("auto", "1 4 2 3\n"), Contains("This line says 1, but has 3."));
    CHECK_THAT(solve("auto", "4\n-K-+\n+-o\n-+-+\n+-+-\n"), StartsWith("3:1: Row 2 has 3 squares"));
    CHECK_THAT(solve("auto", "2\n\n1 2\nab\n1\nab\n"), Contains("says 2 cases"));
}

TEST_CASE("a board that starts with a plus keeps its coordinates") {
    CHECK(solve("checkers", "4\nK-+-\n-o-+\n+-+-\n-+-+\n") == "1 1\n3 3\n");
}

TEST_CASE("blank lines may follow a final Ctrl-Z") {
    CHECK(solve("jolly-jumpers", "1 5\n\x1A\n\n") == "Jolly\n");
}

TEST_CASE("a count and a line of prose are a cipher, capitals or not") {
    CHECK(solve("auto", "1\n\nHello there\n") == "No solution.\n");
}

}  // namespace jumpboard::test::reading
