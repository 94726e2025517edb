// The known mistakes, each as a small wrong solver.
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "puzzles/waldorf/solver.hpp"

namespace jumpboard::waldorf {
namespace {

constexpr Mistake no_diagonals = {"no-diagonals", "Skip the diagonals",
                                  "Your program does not look along the diagonals.",
                                  "A word may run in any of eight directions.", Part::method};
constexpr Mistake forward_only = {"forward-only", "Look only forward",
                                  "Your program does not look backward or upward.",
                                  "A word may run in any of eight directions.", Part::method};
constexpr Mistake one_missing = {
    "one-direction-missing", "Miss one direction",
    "Your program misses one of the eight directions.",
    "Check your table of steps: each pair of -1, 0 and 1 must be there, except 0 and 0.",
    Part::method};
constexpr Mistake stands_still = {
    "zero-step", "Try standing still", "Your program also tries the direction that does not move.",
    "Skip the step (0, 0): it finds a double letter in a single one.", Part::method};
constexpr Mistake case_matters = {
    "case-sensitive", "Tell capitals apart", "Your program tells capitals from small letters.",
    "Bring the grid and the words to one case before you compare.", Part::method};
constexpr Mistake last_match = {"last-match", "Keep the last match",
                                "Your program prints the last place where a word occurs.",
                                "Stop at the first match in reading order.", Part::method};
constexpr Mistake by_columns = {"leftmost-first", "Go column by column",
                                "Your program prefers the leftmost start to the topmost.",
                                "Go through the grid row by row, not column by column.",
                                Part::method};

struct Flaws {
    std::vector<Direction> directions = {compass.begin(), compass.end()};
    bool case_matters = false;
    bool last_match = false;
    bool by_columns = false;
    bool from_zero = false;
    bool swapped = false;
};

bool reads_from(const Letters& letters, std::string_view word, Cell start, const Flaws& flaws) {
    return std::ranges::any_of(flaws.directions, [&](Direction direction) {
        const Placement placement = {start, direction};
        bool reads = fits(letters, word, placement);
        for (int index = 0; reads && flaws.case_matters && index < std::ssize(word); ++index) {
            reads = letters[placement.cell_of(index)] == word[index];
        }
        return reads;
    });
}

std::optional<Cell> find_start(const Letters& letters, std::string_view word, const Flaws& flaws) {
    std::optional<Cell> found;
    for (const Cell start : letters.cells()) {
        const bool is_better =
            !found || flaws.last_match || (flaws.by_columns && start.column < found->column);
        if (is_better && reads_from(letters, word, start, flaws)) {
            found = start;
        }
    }
    return found;
}

std::string answer(const WordSearch& search, const Flaws& flaws, std::string_view if_absent) {
    std::string lines;
    for (const std::string& word : search.words) {
        if (const std::optional<Cell> start = find_start(search.letters, word, flaws)) {
            const Cell counted = flaws.from_zero ? *start + north_west : *start;
            lines += name_of(flaws.swapped ? Cell{counted.column, counted.row} : counted) + '\n';
        } else {
            lines += if_absent;
        }
    }
    return lines;
}

}  // namespace

std::vector<WrongSolver<WordSearch>> Puzzle::wrong_solvers() {
    std::vector<WrongSolver<WordSearch>> all;
    const auto add = [&](const Mistake& mistake, const Flaws& flaws, const char* if_absent = "") {
        const auto wrong = [own = flaws, if_absent](const WordSearch& search) {
            return answer(search, own, if_absent);
        };
        all.push_back(case_by_case<WordSearch>(mistake, wrong));
    };

    // The statement does not say what to print for a word that is not found.
    for (const char* const if_absent : {"not found\n", "", "0 0\n", "-1 -1\n"}) {
        add(no_diagonals, {.directions = {east, south, west, north}}, if_absent);
        add(forward_only, {.directions = {east, south_east, south, south_west}}, if_absent);
        add(forward_only, {.directions = {east, south_east, south}}, if_absent);
        add(case_matters, {.case_matters = true}, if_absent);
        for (const Direction missing : compass) {
            Flaws flaws;
            std::erase(flaws.directions, missing);
            add(one_missing, flaws, if_absent);
        }
    }

    Flaws nine_directions;
    nine_directions.directions.emplace_back();
    add(stands_still, nine_directions);
    add(last_match, {.last_match = true});
    add(by_columns, {.by_columns = true});
    add(counts_from_zero, {.from_zero = true});
    add(column_before_row, {.swapped = true});
    return all;
}

}  // namespace jumpboard::waldorf
