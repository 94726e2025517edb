// The known mistakes, each as a small wrong solver.
#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "puzzles/waldorf/solver.hpp"

namespace jumpboard::waldorf {
namespace {

constexpr Mistake no_diagonals = {"no-diagonals", "Skip the diagonals",
                                  "Your program does not look along the diagonals.",
                                  "A word may run in any of eight directions."};
constexpr Mistake forward_only = {"forward-only", "Look only forward",
                                  "Your program does not look backward or upward.",
                                  "A word may run in any of eight directions."};
constexpr Mistake one_missing = {
    "one-direction-missing", "Miss one direction",
    "Your program misses one of the eight directions.",
    "Check your table of steps: each pair of -1, 0 and 1 must be there, except 0 and 0."};
constexpr Mistake stands_still = {
    "zero-step", "Try standing still", "Your program also tries the direction that does not move.",
    "Skip the step (0, 0): it finds a double letter in a single one."};
constexpr Mistake case_matters = {"case-sensitive", "Tell capitals apart",
                                  "Your program tells capitals from small letters.",
                                  "Bring the grid and the words to one case before you compare."};
constexpr Mistake last_match = {"last-match", "Keep the last match",
                                "Your program prints the last place where a word occurs.",
                                "Stop at the first match in reading order."};
constexpr Mistake by_columns = {"leftmost-first", "Go column by column",
                                "Your program prefers the leftmost start to the topmost.",
                                "Go through the grid row by row, not column by column."};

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

using Steps = std::span<const Step>;

/// The step that tries a direction in which the word fits, and which the mistake leaves out.
auto tries_fitting_way(bool (*is_left_out)(Direction)) {
    return [=](const WordSearch& search, Steps steps) {
        const Step& step = steps.back();
        return step.event == Event::direction && is_left_out(step.placement.direction) &&
               fits(search.letters, search.words[step.word], step.placement);
    };
}

bool fits_standing_still(const WordSearch& search, Steps steps) {
    const Step& step = steps.back();
    return step.event == Event::first_letter &&
           fits(search.letters, search.words[step.word], {step.placement.start, {}});
}

bool matches_other_case(const WordSearch& search, Steps steps) {
    const Step& step = steps.back();
    const int last = step.matched - 1;
    return (step.event == Event::first_letter || step.event == Event::next_letter) &&
           search.letters[step.placement.cell_of(last)] != search.words[step.word][last];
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
    for (const char* const if_absent : {"", "0 0\n", "-1 -1\n"}) {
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

std::vector<Divergence<WordSearch, Step>> Puzzle::divergences() {
    return {
        {no_diagonals, tries_fitting_way([](Direction way) { return way.down * way.right != 0; }),
         "no diagonal is ever tried."},
        {forward_only, tries_fitting_way([](Direction way) { return way.down < 0 || way == west; }),
         "this direction is never tried."},
        {one_missing, tries_fitting_way([](Direction way) { return way == compass.front(); }),
         "this direction is missing from the table."},
        {stands_still, fits_standing_still,
         "a ninth direction stays on this square, and reads its letter again and again."},
        {case_matters, matches_other_case, "a capital and a small letter do not match."},
        {last_match, at_first(Event::found), "the search goes on, and a later place wins."},
        {by_columns, at_first(Event::found), "a place in an earlier column has won already."},
    };
}

}  // namespace jumpboard::waldorf
