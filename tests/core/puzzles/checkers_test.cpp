#include "puzzles/checkers/layouts.hpp"
#include "puzzles/checkers/solver.hpp"
#include "support.hpp"

namespace jumpboard::test::checkers_tests {
namespace {

using checkers::Reason;

/// The backtracking search, written from the statement and sharing nothing with the core.
bool naive_jumps(Rows& rows, int row, int column, int left, std::string& output) {
    const std::size_t before = output.size();
    output += concat(row + 1, ' ', column + 1, '\n');
    if (left == 0) {
        return true;
    }

    const int size = static_cast<int>(rows.size());
    for (const auto& [down, right] : {std::pair{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
        const int to_row = row + (2 * down);
        const int to_column = column + (2 * right);
        if (to_row < 0 || to_row >= size || to_column < 0 || to_column >= size ||
            rows[row + down][column + right] != 'o' || rows[to_row][to_column] != '+') {
            continue;
        }
        rows[row + down][column + right] = '+';
        if (naive_jumps(rows, to_row, to_column, left - 1, output)) {
            return true;
        }
        rows[row + down][column + right] = 'o';
    }
    output.resize(before);
    return false;
}

std::string naive_answer(Rows rows) {
    const int left = static_cast<int>(std::ranges::count(lines_of(rows), 'o'));
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int column = 0; column < std::ssize(rows); ++column) {
            if (rows[row][column] == 'K') {
                std::string output;
                rows[row][column] = '+';
                if (naive_jumps(rows, row, column, left, output)) {
                    return output;
                }
                rows[row][column] = 'K';
            }
        }
    }
    return "impossible\n";
}

Rows bare_rows(int size) {
    Rows rows(size, std::string(size, '+'));
    for (const Cell cell : CellRange(size, size)) {
        rows[cell.row][cell.column] = (cell.row + cell.column) % 2 == 0 ? '-' : '+';
    }
    return rows;
}

/// A random walk's checkers, with a few pieces then dropped anywhere.
Rows random_rows(Random& random) {
    const int size = random.between(4, 11);
    Rows rows = bare_rows(size);
    const auto playable = [&] {
        const int row = random.below(size);
        return Cell{row, (2 * random.below(size / 2)) + ((row + 1) % 2)};
    };

    Cell here = playable();
    rows[here.row][here.column] = 'K';
    for (int tries = random.between(2, 60); tries > 0; --tries) {
        const Direction direction = random.pick(checkers::jump_directions);
        const Cell over = here + direction;
        const Cell to = over + direction;
        if (std::min(to.row, to.column) >= 0 && std::max(to.row, to.column) < size &&
            rows[over.row][over.column] == '+') {
            rows[over.row][over.column] = 'o';
            here = to;
        }
    }
    for (int changes = random.below(4); changes > 0; --changes) {
        const Cell cell = playable();
        rows[cell.row][cell.column] = random.pick(std::string_view("KKo+"));
    }
    return rows;
}

std::string text_of(const Rows& rows) {
    return concat(rows.size(), '\n', lines_of(rows));
}

checkers::Evidence evidence_of(const Rows& rows, Focus focus = {}) {
    return evidence_for<checkers::Puzzle>({grid_of(rows)}, focus);
}

Reason reason_for(const Rows& rows) {
    return evidence_of(rows).obstacle.value_or(checkers::Obstacle{}).reason;
}

}  // namespace

TEST_CASE("checkers gives the very chain of the backtracking search", "[puzzle]") {
    Random random(1);
    int winnable = 0;
    for (int round = 0; round < 4000; ++round) {
        const Rows rows = random_rows(random);
        const std::string expected = naive_answer(rows);
        INFO(text_of(rows));
        REQUIRE(solve("checkers", text_of(rows)) == expected);
        REQUIRE(checkers::Puzzle::trace({grid_of(rows)}, round % 2).answer == expected);
        REQUIRE(evidence_of(rows).obstacle.has_value() == (expected == "impossible\n"));
        winnable += expected == "impossible\n" ? 0 : 1;
    }
    CHECK(winnable > 1000);
    CHECK(winnable < 3000);
}

TEST_CASE("checkers solves a full 500x500 board, winnable or not", "[puzzle]") {
    // Diamonds of four checkers touch at their corners, so every square has an even degree.
    Rows rows = bare_rows(500);
    int count = 0;
    for (int top = 0; top + 4 < 500; top += 4) {
        for (int middle = 3; middle + 2 < 500; middle += 4) {
            for (const int row : {top + 1, top + 3}) {
                rows[row][middle - 1] = 'o';
                rows[row][middle + 1] = 'o';
                count += 2;
            }
        }
    }
    rows[0][3] = 'K';
    CHECK(std::ranges::count(solve("checkers", text_of(rows)), '\n') == count + 1);

    rows[201][202] = '+';
    CHECK(solve("checkers", text_of(rows)) == "impossible\n");
}

TEST_CASE("the backtracking search stops before the call stack does", "[puzzle]") {
    const Trace<checkers::Step> deep = checkers::Puzzle::trace(checkers::snake_board(500), 0);
    CHECK_FALSE(deep.finished);
    CHECK(deep.calls.size() == 1000);
    CHECK_FALSE(checkers::ends_quickly(checkers::snake_board(500).squares, 100'000));
    CHECK(checkers::Puzzle::trace(checkers::snake_board(60), 0).finished);
}

TEST_CASE("checkers gives the first reason that holds", "[puzzle]") {
    CHECK(reason_for({"-o-+", "K-+-", "-+-+", "+-+-"}) == Reason::out_of_reach);
    CHECK(reason_for({"-K-+", "+-o-", "-+-K", "+-+-"}) == Reason::king_in_the_way);
    CHECK(reason_for({"-K-+-+-+", "+-o-+-+-", "-+-+-+-+", "+-+-+-+-", "-+-+-+-+", "+-+-+-o-",
                      "-+-+-+-+", "+-+-+-+-"}) == Reason::separate_groups);
    CHECK(reason_for({"-K-+-+", "+-o-o-", "-+-+-+", "+-o-+-", "-+-+-+", "+-+-+-"}) ==
          Reason::odd_squares);
    CHECK(reason_for({"-+-+-", "+-o-+", "-+-K-", "+-o-+", "-+-+-"}) == Reason::wrong_start);
    CHECK(evidence_of({"-+-+-", "+-o-+", "-+-K-", "+-o-+", "-+-+-"}).summary ==
          "The king on 3 4 cannot win: a chain over all the checkers must start on 1 2 or 5 2.");
}

TEST_CASE("checkers explains the best king unless another is picked", "[puzzle]") {
    const Rows rows = {"-+-K-", "+-o-+", "-+-K-", "+-o-+", "-+-+-"};
    const Rows stuck = {"-+-+-", "K-o-+", "-+-K-", "+-o-+", "-+-+-"};
    CHECK_FALSE(evidence_of(rows).obstacle.has_value());
    CHECK_THAT(evidence_of(stuck).summary, StartsWith("The king on 3 4"));
    CHECK_THAT(evidence_of(stuck, 5).summary, StartsWith("The king on 2 1 can never jump"));
}

TEST_CASE("checkers answers boards outside the statement, with a note", "[puzzle]") {
    CHECK(solve("checkers", "4\n-+-K\nK-+-\n-+-+\n+-+-\n") == "1 4\n");
    CHECK(solve("checkers", "4\n-+-+\n+-o-\n-+-+\n+-+-\n") == "impossible\n");
    CHECK_THAT(notes("checkers", "4\n-+-+\n+-o-\n-+-+\n+-+-\n"), Contains("not judged"));
}

TEST_CASE("checkers says what is wrong with a board, and where", "[puzzle]") {
    CHECK(solve("checkers", "4\n-K-+\n+-o\n-+-+\n+-+-\n") ==
          "3:1: Row 2 has 3 squares, but the first line says 4.");
    CHECK(solve("checkers", "4\n-K-+\n+-o-+\n-+-+\n+-+-\n") ==
          "3:1: Row 2 has 5 squares, but the first line says 4.");
    CHECK(solve("checkers", "4\n-K-+\n+-o-\n") ==
          "3:5: The board has 2 rows, but the first line says 4.");
    CHECK(solve("checkers", "-----\n") == "1:6: The input has no row of squares.");
    CHECK_THAT(solve("checkers", "4\n-K-+\n+-x-\n-+-+\n+-+-\n"), StartsWith("3:3: Found \"x\""));
    CHECK_THAT(solve("checkers", "4\n-K-+\n+o+-\n-+-+\n+-+-\n"),
               StartsWith("3:2: Found \"o\", but expected \"-\""));
}

TEST_CASE("checkers lays down the checker for a jump, or says why not", "[puzzle]") {
    const checkers::Board bare = checkers::empty_board(4);
    CHECK(checkers::lay_jump({bare, {0, 1}, {2, 3}}).squares[{1, 2}] == 'o');
    CHECK_THAT(refusal_of([&] { checkers::lay_jump({bare, {0, 1}, {1, 2}}); }),
               Contains("two squares along a diagonal"));
    CHECK(checkers::resize({bare, 7}) == checkers::empty_board(7));
}

}  // namespace jumpboard::test::checkers_tests
