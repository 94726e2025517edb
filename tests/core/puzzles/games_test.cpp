// The rules of the games, and what they deal.
#include <set>

#include "puzzles/checkers/solver.hpp"
#include "puzzles/crypt-kicker/solver.hpp"
#include "puzzles/waldorf/solver.hpp"
#include "puzzles/wertyu/solver.hpp"
#include "support.hpp"

namespace jumpboard::test::game_tests {

TEST_CASE("a press on another king starts over with it", "[puzzle]") {
    const checkers::Board board = {
        grid_of({"-+-K-+", "+-o-o-", "-+-+-+", "+-o-o-", "-+-+-+", "K-+-+-"})};
    const std::vector<Cell> loop = {{0, 3}, {2, 1}, {4, 3}, {2, 5}};
    const Cell other_king = {5, 0};
    CHECK(checkers::advance({{board, loop}, other_king}) == std::vector{other_king});

    // The first king's own square is a landing like any other.
    CHECK(checkers::advance({{board, loop}, loop.front()}).size() == 5);
}

TEST_CASE("crypt kicker deals no sentence twice in a hundred games", "[puzzle]") {
    Random random(15);
    std::set<std::string> seen;
    for (int game = 0; game < 100; ++game) {
        const auto message = crypt_kicker::Puzzle::deal(random, Level::hard);
        const Strings lines = evidence_for<crypt_kicker::Puzzle>(message).plain;
        REQUIRE(lines.size() == 6);
        REQUIRE(std::ranges::count(lines, crypt_kicker::pangram) == 1);
        for (const std::string& line : lines) {
            REQUIRE((line == crypt_kicker::pangram || seen.insert(line).second));
        }
    }
}

TEST_CASE("a wertyu line is read key by key, with its spaces filled in", "[puzzle]") {
    const wertyu::Typed typed = {" O S,"};
    CHECK(wertyu::assess({typed, ""}).next == "I");
    CHECK(wertyu::assess({typed, " ", "i"}).read == " I ");
    CHECK(wertyu::assess({typed, " I A", "M"}).next == std::nullopt);
    CHECK_THAT(refusal_of([&] { wertyu::assess({typed, " I ", "S"}); }), Contains("to its left"));
}

TEST_CASE("a wertyu line makes no game if it is too long, or has nothing to read", "[puzzle]") {
    CHECK_THAT(refusal_of([] { wertyu::assess({{"QAZ é"}}); }), Contains("nothing to read"));
    CHECK_THAT(refusal_of([] { wertyu::assess({{std::string(201, 'S')}}); }), Contains("at most"));
}

TEST_CASE("every wertyu line that is dealt can be won", "[puzzle]") {
    Random random(15);
    for (const Level level : {Level::easy, Level::medium, Level::hard}) {
        for (int game = 0; game < 20; ++game) {
            const wertyu::Typed typed = wertyu::Puzzle::deal(random, level);
            wertyu::Standing standing = wertyu::assess({typed});
            while (standing.next) {
                standing = wertyu::assess({typed, standing.read, standing.next});
            }
            REQUIRE(wertyu::garble(standing.read) == typed);
        }
    }
}

TEST_CASE("the word-search maker keeps words as written, and merges repeats", "[puzzle]") {
    const waldorf::Built built = waldorf::build({" Ice cream, ICE-CREAM\nwafer;;o'clock,Wafer"});
    CHECK(built.input.ends_with("3\nIce cream\nwafer\no'clock\n"));
    CHECK(built.words == Strings{"Icecream", "wafer", "oclock"});
    CHECK(waldorf::assess({built}).unfound.size() == 3);
    CHECK_THAT(refusal_of([] { waldorf::build({"tea, R2D2"}); }), Contains("in \"R2D2\""));
}

}  // namespace jumpboard::test::game_tests
