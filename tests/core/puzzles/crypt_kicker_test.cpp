#include "puzzles/crypt-kicker/solver.hpp"
#include "support.hpp"

namespace jumpboard::test::crypt_tests {
namespace {

using crypt_kicker::pangram;

/// A line fits if each character first occurs where the pangram's does. No key is built.
bool naive_fits(const std::string& line) {
    bool fits = line.size() == pangram.size() && line[3] == ' ';
    for (std::size_t column = 0; fits && column < line.size(); ++column) {
        fits = line.find(line[column]) == pangram.find(pangram[column]);
    }
    return fits;
}

std::string naive_answer(const Rows& lines) {
    const auto key_line = std::ranges::find_if(lines, naive_fits);
    if (key_line == lines.end()) {
        return "No solution.\n";
    }
    std::string text = lines_of(lines);
    for (char& character : text) {
        character = character == '\n' ? '\n' : pangram[key_line->find(character)];
    }
    return text;
}

std::string nearly_the_pangram(Random& random) {
    std::string alphabet = "abcdefghijklmnopqrstuvwxyz";
    random.shuffle(alphabet);
    std::string line(pangram);
    for (char& character : line) {
        character = character == ' ' ? ' ' : alphabet[character - 'a'];
    }
    if (random.chance(70)) {
        const char slip = random.chance(10) ? ' ' : random.pick(alphabet);
        line[random.between(1, 41)] = slip;
    }
    return random.chance(10) ? line.substr(0, 42) : line;
}

}  // namespace

TEST_CASE("crypt kicker prints every byte by table as it does plainly", "[puzzle]") {
    const auto found =
        crypt_kicker::Puzzle::solve({{"uif rvjdl cspxo gpy kvnqt pwfs uif mbaz eph"}});
    Strings lines = {"", "Ij, zpv!", ""};
    for (int code = 1; code < 256; ++code) {
        lines.back() += static_cast<char>(code);
    }
    Writer plain;
    Writer fast;
    crypt_kicker::Puzzle::print({lines}, found, plain);
    crypt_kicker::Puzzle::fast_print({lines}, found, fast);
    CHECK(plain.text().starts_with("\nHi, you!\n"));
    CHECK(fast.text() == plain.text());
}

TEST_CASE("crypt kicker agrees with comparing patterns of repeats", "[puzzle]") {
    Random random(6);
    for (int round = 0; round < 3000; ++round) {
        Rows lines(random.between(1, 4));
        for (std::string& line : lines) {
            line = nearly_the_pangram(random);
        }
        INFO(lines_of(lines));
        REQUIRE(solve("crypt-kicker", "1\n\n" + lines_of(lines)) == naive_answer(lines));
    }
}

TEST_CASE("crypt kicker shows the two letters that clash", "[puzzle]") {
    const auto twice =
        evidence_for<crypt_kicker::Puzzle>({{"the quick brown fox jumps over the lazy dot"}}, {});
    CHECK_THAT(twice.summary, Contains(R"("t" would stand for both "t" and "g")"));
    CHECK(twice.clashes.at(0).earlier_column == 0);
    CHECK(twice.clashes.at(0).column == 42);

    const auto shared =
        evidence_for<crypt_kicker::Puzzle>({{"the quick brown fox jumps over zhe lazy dog"}}, {});
    CHECK_THAT(shared.summary, Contains(R"(both "t" and "z" would stand for "t")"));
}

TEST_CASE("crypt kicker does not judge extra spaces in the pangram", "[puzzle]") {
    const std::string padded = concat("1\n\n ", pangram, "\nHi!\n");
    CHECK(solve("crypt-kicker", padded) == concat(' ', pangram, "\nHi!\n"));
    CHECK_THAT(notes("crypt-kicker", padded),
               StartsWith("3:1: A pangram line with spaces at its ends"));

    const std::string stretched = concat("1\n\nthe ", pangram.substr(3), '\n');
    CHECK(solve("crypt-kicker", stretched) == "No solution.\n");
    CHECK_THAT(notes("crypt-kicker", stretched), Contains("not judged"));
}

TEST_CASE("crypt kicker prefers an exact pangram to an earlier padded one, in Watch too",
          "[puzzle]") {
    using P = crypt_kicker::Puzzle;
    const crypt_kicker::Message padded = {{concat(' ', pangram), "ij"}};
    CHECK(P::trace(padded, 0).answer == concat(' ', pangram, "\nij\n"));

    crypt_kicker::Message both = padded;
    both.lines.emplace_back("uif rvjdl cspxo gpy kvnqt pwfs uif mbaz eph");
    CHECK(P::solve(both).value_or(crypt_kicker::FoundKey{}).line == 2);
    CHECK_THAT(P::trace(both, 0).answer, Contains("\nhi\n"));
}

TEST_CASE("crypt kicker takes a line of spaces as blank only if the count needs it", "[puzzle]") {
    CHECK(solve("crypt-kicker", concat("1\n\n", pangram, "\n \nab\n")) ==
          concat(pangram, "\n \nab\n"));
    CHECK(solve("crypt-kicker", concat("2\n\n", pangram, "\n \nab\n")) ==
          concat(pangram, "\n\nNo solution.\n"));
    CHECK_THAT(solve("crypt-kicker", "3\n\nab\n\ncd\n"),
               StartsWith("1:1: The first line says 3 cases"));
}

}  // namespace jumpboard::test::crypt_tests
