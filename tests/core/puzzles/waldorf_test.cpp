#include "puzzles/waldorf/solver.hpp"
#include "support.hpp"

namespace jumpboard::test::waldorf_tests {
namespace {

/// Spells out every line from every square, and looks for one that starts with the word.
std::string naive_find(const Rows& rows, const std::string& word) {
    const int height = static_cast<int>(rows.size());
    const int width = static_cast<int>(rows.front().size());
    for (const Cell start : CellRange(height, width)) {
        for (const int way : {0, 1, 2, 3, 5, 6, 7, 8}) {
            std::string line;
            for (Cell at = start;
                 at.row >= 0 && at.row < height && at.column >= 0 && at.column < width;
                 at = at + Direction{(way / 3) - 1, (way % 3) - 1}) {
                line += rows[at.row][at.column];
            }
            if (equal_ignoring_case(line.substr(0, word.size()), word)) {
                return concat(start.row + 1, ' ', start.column + 1, '\n');
            }
        }
    }
    return "not found\n";
}

std::string random_letters(Random& random, int length, std::string_view alphabet) {
    std::string letters;
    while (std::ssize(letters) < length) {
        letters += random.pick(alphabet);
    }
    return letters;
}

}  // namespace

TEST_CASE("waldorf agrees with spelling out every line", "[puzzle]") {
    Random random(5);
    for (int round = 0; round < 2000; ++round) {
        const std::string_view alphabet = random.chance(50) ? "abAB" : "abcdzABCDZ";
        const int width = random.between(1, random.chance(90) ? 7 : 20);
        Rows rows(random.between(1, 7));
        for (std::string& row : rows) {
            row = random_letters(random, width, alphabet);
        }

        Rows words(random.between(1, 4));
        std::string expected;
        for (std::string& word : words) {
            word = random_letters(random, random.between(1, 5), alphabet);
            expected += naive_find(rows, word);
        }

        const std::string text = concat("1\n\n", rows.size(), ' ', width, '\n', lines_of(rows),
                                        words.size(), '\n', lines_of(words));
        INFO(text);
        REQUIRE(solve("waldorf", text) == expected);

        // Repeating the words makes the fast solver change from blocks to its sweep.
        waldorf::WordSearch search = {grid_of(rows), words};
        while (round % 2 == 0 && search.words.size() <= 100) {
            search.words.push_back(random.pick(words));
        }
        REQUIRE(waldorf::Puzzle::fast_solve(search) == waldorf::Puzzle::solve(search));

        const auto plain = waldorf::find_occurrences(search.letters, words[0], 5);
        const auto fast = waldorf::fast_find_occurrences(search.letters, words[0], 5);
        REQUIRE(fast.total == plain.total);
        REQUIRE(fast.first == plain.first);
    }
}

TEST_CASE("waldorf finds long words in a wide grid, however alike they start", "[puzzle]") {
    Random random(16);
    for (int round = 0; round < 30; ++round) {
        const std::string_view alphabet = random.pick(std::array{"aaaaaaaAb", "abAB", "abcdefgh"});
        Rows rows(9);
        for (std::string& row : rows) {
            row = random_letters(random, 65, alphabet);
        }
        const Grid<char> letters = grid_of(rows);

        Rows words(8);
        std::string expected;
        for (std::string& word : words) {
            const Direction way = random.pick(compass);
            // Past the edge it goes on at random, and so may be absent.
            Cell cell = {4 - (4 * way.down), random.below(65)};
            for (int length = random.between(6, 10); length > 0; --length, cell = cell + way) {
                word += letters.contains(cell) ? letters[cell] : random.pick(alphabet);
            }
            expected += naive_find(rows, word);
        }
        const std::string text = concat("1\n\n9 65\n", lines_of(rows), "8\n", lines_of(words));
        INFO(text);
        REQUIRE(solve("waldorf", text) == expected);
    }
}

TEST_CASE("waldorf draws the first direction from east, and counts the rest", "[puzzle]") {
    const waldorf::Evidence evidence =
        evidence_for<waldorf::Puzzle>({grid_of(Rows{"ab", "bb"}), Rows{"AB", "b"}}, 0);
    CHECK(evidence.placements[0] == waldorf::Placement{{0, 0}, east});
    CHECK(evidence.occurrences == 3);
    CHECK(evidence.others.size() == 2);

    const waldorf::Evidence many = evidence_for<waldorf::Puzzle>({Grid<char>(9, 9, 'a'), {"a"}}, 0);
    CHECK(many.occurrences == 81);
    CHECK(many.others.size() == 50);
}

TEST_CASE("waldorf refuses counts that disagree with the text", "[puzzle]") {
    CHECK_THAT(solve("waldorf", "2\n\n1 2\nab\n1\nab\n"),
               StartsWith("1:1: The first line says 2 cases, but the input has 1."));
    CHECK(solve("waldorf", "1\n\n2 2\nab\nabc\n1\nab\n") ==
          "5:1: Row 2 has 3 letters, but the size line says 2.");
    CHECK(solve("waldorf", "1\n\n2 2\nab\n1\nab\n") ==
          "5:1: Found 1 row, but the count above them says 2.");
    CHECK_THAT(solve("waldorf", "1\n\n1 2\nab\n1\nab\nba\n"),
               StartsWith("7:1: Found one more word"));
}

TEST_CASE("waldorf takes no heading for a row of a bare grid", "[puzzle]") {
    const std::string bare = "abcdefghijk\nlmnopqrstuv\n\nmno\nbm\n";
    for (const char* heading : {"", "Sample Input\n", "Input\n\n"}) {
        CHECK(solve("waldorf", heading + bare) == "2 2\n1 2\n");
        CHECK(solve("auto", heading + bare) == "2 2\n1 2\n");
    }
}

}  // namespace jumpboard::test::waldorf_tests
