// Where's Waldorf? (UVa 10010): tries every square in reading order, in all eight directions.
#include "mistake.hpp"

namespace {

// Typed one direction twice, and so left out up-right.
const Mistake no_up_right("up-right-missing");
// Looped over both steps from -1 to 1, including no step at all.
const Mistake zero_step("zero-step-allowed");
// Scanned column by column, so the leftmost beats the topmost.
const Mistake columns_first("leftmost-before-topmost");
// Put the loop over directions outside the loops over squares.
const Mistake directions_first("direction-loop-outermost");
// Left the loop over rows after a match, but let the loop over columns run on.
const Mistake rightmost("last-match-in-row-wins");
// Kept the grid in a flat array and checked only the index, so words run over the edges.
const Mistake wraps("words-wrap-round");
// Relied on zeros around the grid, but left the letters of earlier cases there.
const Mistake stale_grid("grid-not-cleared");
// Relied on a border around the grid, with no room for it after 50 rows.
const Mistake no_border("no-border-after-row-50");
// Compared letters while i < length - 1.
const Mistake last_letter("last-letter-not-compared");
// Declared a match only inside the loop that starts at the second letter.
const Mistake one_letter("one-letter-word-missed");
// Lowered the case with c < 'Z'.
const Mistake capital_z("capital-z-not-lowered");
// Read words into char[21], taking the limit on their number for one on their length.
const Mistake short_word("word-buffer-of-20");
// Printed a blank line after every case.
const Mistake blank_after("blank-line-after-last-case");
// Printed the blank line only if the case's number is 2, in place of 2 or more.
const Mistake blank_once("blank-line-only-once");

constexpr int max_size = 50;

struct Square {
    int row;
    int col;
};

constexpr Square directions[] = {{0, 1},   {1, 1},  {1, 0},  {1, -1}, {0, -1},
                                 {-1, -1}, {-1, 0}, {-1, 1}, {0, 0}};

int rows;
int cols;
char grid[max_size][max_size + 1];
char word[max_size + 1];

void read_lowered(char* text) {
    crash_if(std::scanf("%50s", text) != 1);
    for (char* letter = text; *letter != '\0'; ++letter) {
        if (*letter >= 'A' && *letter <= (capital_z ? 'Y' : 'Z')) {
            *letter += 'a' - 'A';
        }
    }
}

// Zero off the grid.
char at(int row, int col) {
    if (wraps) {
        const int index = row * cols + col;
        row = index / cols;
        col = index % cols;
    }
    crash_if(no_border && row == max_size);
    const int height = stale_grid ? max_size : rows;
    const int width = stale_grid ? max_size : cols;
    return row >= 0 && row < height && col >= 0 && col < width ? grid[row][col] : '\0';
}

bool fits(Square start, Square direction) {
    const bool stands_still = direction.row == 0 && direction.col == 0;
    const bool is_up_right = direction.row == -1 && direction.col == 1;
    if ((stands_still && !zero_step) || (is_up_right && no_up_right)) {
        return false;
    }
    int length = static_cast<int>(std::strlen(word));
    if (last_letter && length > 1) {
        --length;
    }
    for (int i = 0; i < length; ++i) {
        if (at(start.row + i * direction.row, start.col + i * direction.col) != word[i]) {
            return false;
        }
    }
    return !one_letter || length > 1;
}

Square nth_square(int index) {
    if (columns_first) {
        return {index % rows, index / rows};
    }
    return {index / cols, rightmost ? cols - 1 - index % cols : index % cols};
}

void print_first_match() {
    const int squares = rows * cols;
    constexpr int ways = sizeof directions / sizeof directions[0];
    for (int attempt = 0; attempt < squares * ways; ++attempt) {
        const Square start = nth_square(directions_first ? attempt % squares : attempt / ways);
        if (fits(start, directions[directions_first ? attempt / squares : attempt % ways])) {
            std::printf("%d %d\n", start.row + 1, start.col + 1);
            return;
        }
    }
}

void solve_case() {
    rows = read_int();
    cols = read_int();
    for (int row = 0; row < rows; ++row) {
        read_lowered(grid[row]);
    }
    for (int words = read_int(); words > 0; --words) {
        read_lowered(word);
        crash_if(short_word && std::strlen(word) > 20);
        print_first_match();
    }
}

void solve() {
    const int cases = read_int();
    for (int number = 1; number <= cases; ++number) {
        if (blank_once ? number == 2 : number >= 2) {
            std::puts("");
        }
        solve_case();
    }
    if (blank_after) {
        std::puts("");
    }
}

}  // namespace

int main(int argc, char** argv) {
    return run_solution(argc, argv, solve);
}
