#include <cstdlib>

#include "puzzles/check-the-check/solver.hpp"
#include "support.hpp"

namespace jumpboard::test::chess_tests {
namespace {

/// Decides from the distance between two squares, with no table of directions.
bool naive_attacks(const Rows& rows, Cell from, Cell to) {
    const int down = to.row - from.row;
    const int right = to.column - from.column;
    const int steps = std::max(std::abs(down), std::abs(right));
    const bool straight = down == 0 || right == 0;
    const bool diagonal = std::abs(down) == std::abs(right);

    bool open = straight || diagonal;
    for (int step = 1; open && step < steps; ++step) {
        open = rows[from.row + (down / steps * step)][from.column + (right / steps * step)] == '.';
    }

    const char piece = rows[from.row][from.column];
    switch (to_lower(piece)) {
        case 'p':
            return std::abs(right) == 1 && down == (piece == 'P' ? -1 : 1);
        case 'n':
            return std::abs(down * right) == 2;
        case 'b':
            return diagonal && open;
        case 'r':
            return straight && open;
        case 'q':
            return open;
        default:
            return steps == 1;
    }
}

int naive_checks(const Rows& rows, char king) {
    int checks = 0;
    for (const Cell to : CellRange(8, 8)) {
        for (const Cell from : CellRange(rows[to.row][to.column] == king ? 8 : 0, 8)) {
            const char piece = rows[from.row][from.column];
            const bool enemy = piece != '.' && is_upper(piece) != is_upper(king);
            checks += enemy && naive_attacks(rows, from, to) ? 1 : 0;
        }
    }
    return checks;
}

Rows random_rows(Random& random) {
    Rows rows(8, "........");
    std::string pieces;
    for (int count = random.below(24); count > 0; --count) {
        pieces += random.pick(std::string_view("pppnbrqPPPNBRQ"));
    }
    for (const char piece : pieces + (random.chance(95) ? "Kk" : "KKk")) {
        const int square = random.below(64);
        rows[square / 8][square % 8] = piece;
    }
    return rows;
}

}  // namespace

TEST_CASE("the fast chess solver finds the same pieces as the plain one", "[puzzle]") {
    using P = check_the_check::Puzzle;
    Random random(16);
    for (int round = 0; round < 2000; ++round) {
        const P::Case position = {grid_of(random_rows(random))};
        const P::Answer plain = P::solve(position);
        const P::Answer fast = P::fast_solve(position);
        REQUIRE((fast.on_white == plain.on_white && fast.on_black == plain.on_black));
    }
}

TEST_CASE("chess agrees with a naive attack test", "[puzzle]") {
    Random random(2);
    for (int round = 0; round < 4000; ++round) {
        const Rows rows = random_rows(random);
        const int white = naive_checks(rows, 'K');
        const int black = naive_checks(rows, 'k');
        const std::array verdicts = {"no king is", "white king is", "black king is",
                                     "both kings are"};
        const char* verdict = verdicts[(white > 0 ? 1 : 0) + (black > 0 ? 2 : 0)];

        INFO(lines_of(rows));
        REQUIRE(solve("check-the-check", lines_of(rows)) ==
                concat("Game #1: ", verdict, " in check.\n"));
        REQUIRE(std::ssize(evidence_for<check_the_check::Puzzle>({grid_of(rows)}, {}).checks) ==
                white + black);
        const std::string fen = check_the_check::to_fen({grid_of(rows)});
        REQUIRE(check_the_check::read_fen(check_the_check::find_fen(fen)).squares == grid_of(rows));
    }
}

TEST_CASE("chess stops at the first check, for each king in turn", "[puzzle]") {
    using check_the_check::Event;
    const auto position = check_the_check::read_fen("8/8/8/8/8/8/8/KQ1k3R");
    std::vector<Event> events;
    for (const auto& step : check_the_check::Puzzle::trace(position, 0).steps) {
        if (step.from.column > 0 && step.from.column != 3) {
            events.push_back(step.event);
        }
    }
    // The queen's first path gives check, so neither her others nor the rook's are followed.
    CHECK(events == std::vector{Event::piece, Event::dispatch, Event::rook_or_bishop, Event::slides,
                                Event::empty_square, Event::check, Event::returned, Event::returned,
                                Event::returned, Event::returned, Event::scan_stops});
}

TEST_CASE("chess names the checking piece, or the blocker of a near miss", "[puzzle]") {
    CHECK(evidence_for<check_the_check::Puzzle>(
              check_the_check::read_fen("2k5/ppp1pppp/8/1R3B2/8/8/PPPPPPPP/K7"), {})
              .summary == "The white bishop on f5 checks the black king on c8.");
    CHECK(
        evidence_for<check_the_check::Puzzle>(check_the_check::read_fen("k7/8/8/P7/8/8/8/R6K"), {})
            .summary == "No king is in check: the white pawn on a5 blocks the white rook on a1.");
    CHECK(
        evidence_for<check_the_check::Puzzle>(check_the_check::read_fen("k7/p7/8/P7/8/8/8/R6K"), {})
            .near_misses.empty());
}

TEST_CASE("chess says what is wrong with a board, and where", "[puzzle]") {
    const std::string board = lines_of({"k.......", "........", "........", "........", "........",
                                        "........", "........", ".......K"});
    CHECK(solve("check-the-check", board.substr(9) + '\n' + board) ==
          "7:9: Board 1 has 7 rows, but a board has 8.");
    CHECK(solve("check-the-check", board.substr(1)) ==
          "1:1: Row 1 has 7 squares, but a row has 8.");
    CHECK_THAT(solve("check-the-check", "k..x....\n"), StartsWith("1:4: Found \"x\""));
    CHECK(solve("check-the-check", "k7/8/8/8/8/8/7K\n") ==
          "1:1: This FEN has 7 ranks, but a board has 8.");
}

}  // namespace jumpboard::test::chess_tests
