// The known mistakes, each as a small wrong solver.
#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "puzzles/checkers/solver.hpp"

namespace jumpboard::checkers {
namespace {

constexpr Mistake marks_visited = {
    "marks-visited", "Mark visited squares",
    "Your program never lets the king land on a square twice.",
    "A chain may pass a square again, so do not mark squares as visited. Taking each checker off "
    "the board is what ends the search.",
    Part::method};
constexpr Mistake start_blocked = {
    "start-stays-blocked", "Leave the king on its start",
    "Your program does not let the king return to its start.",
    "Lift the king off its square before the search: it may land there again.", Part::method};
constexpr Mistake first_king = {
    "first-king-only", "Try only the first king", "Your program tries only the first king.",
    "Any one of the kings may be the winner, so try each in turn.", Part::method};
constexpr Mistake no_blocking = {
    "kings-do-not-block", "Land on other kings", "Your program lets the king land on another king.",
    "The other kings stay where they are, and block their squares.", Part::method};
constexpr Mistake greedy = {
    "no-backtracking", "Give up at a dead end", "Your program does not recover from a dead end.",
    "At a dead end, put the checker back, and then try the next direction.", Part::method};
constexpr Mistake no_start = {"start-not-printed", "Leave out the start",
                              "Your program leaves out the square that the king starts on.",
                              "The first line is the king's own square."};
constexpr Mistake backward = {
    "chain-backward", "Print the chain backward", "Your program prints the chain backward.",
    "Printing as the recursion returns gives the last square first. Keep the squares in a list."};
constexpr Mistake capital = {"capital-impossible", "Print \"Impossible\"",
                             "Your program spells \"impossible\" with capitals.",
                             "The word is all in lower case."};

struct Flaws {
    bool marks_visited = false;
    bool start_blocked = false;
    bool first_king_only = false;
    bool kings_do_not_block = false;
    bool greedy = false;
};

/// The backtracking search, with switches for its flaws.
class FlawedSearch {
public:
    FlawedSearch(const Board& board, Flaws flaws) : board_(board.squares), flaws_(flaws) {}

    std::optional<Chain> run() {
        for (const Cell start : find_pieces(board_, king)) {
            squares_ = board_;
            squares_[start] = flaws_.start_blocked ? unused : empty;
            if (wins_from(start, count_pieces(board_, checker))) {
                return chain_;
            }
            if (flaws_.first_king_only) {
                break;
            }
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] bool is_free(Cell square) const {
        return squares_[square] == empty || (squares_[square] == king && flaws_.kings_do_not_block);
    }

    bool wins_from(Cell here, int checkers_left) {
        constexpr int max_steps = 200'000;
        constexpr std::size_t max_depth = 1000;
        chain_.push_back(squares_.index_of(here));
        if (checkers_left == 0) {
            return true;
        }
        if (++steps_ > max_steps || chain_.size() > max_depth) {
            throw GiveUp{};
        }

        for (const Direction direction : jump_directions) {
            const Cell to = landing(here, direction);
            if (!squares_.contains(to) || squares_[here + direction] != checker || !is_free(to)) {
                continue;
            }
            const char landed_on = squares_[to];
            squares_[here + direction] = empty;
            squares_[to] = flaws_.marks_visited ? unused : landed_on;
            if (wins_from(to, checkers_left - 1)) {
                return true;
            }
            squares_[to] = landed_on;
            squares_[here + direction] = checker;
            if (flaws_.greedy) {
                break;
            }
        }
        chain_.pop_back();
        return false;
    }

    const Squares& board_;
    Flaws flaws_;
    Squares squares_;
    Chain chain_;
    int steps_ = 0;
};

WrongSolver<Board> searching(const Mistake& mistake, Flaws flaws) {
    return case_by_case<Board>(mistake, [=](const Board& board) {
        return printed<Puzzle>(board, FlawedSearch(board, flaws).run());
    });
}

/// Finds the right chain, and changes its squares before it prints them. A program may find it by
/// the search, so this gives up where the search does.
WrongSolver<Board> misprinting(const Mistake& mistake, void (*change)(std::vector<Cell>&),
                               const char* impossible = "impossible\n") {
    return case_by_case<Board>(mistake, [=](const Board& board) {
        const std::optional<Chain> chain = FlawedSearch(board, {}).run();
        if (!chain) {
            return std::string(impossible);
        }
        std::vector<Cell> squares;
        for (const int square : *chain) {
            squares.push_back(board.squares.cell_at(square));
        }
        change(squares);

        std::string lines;
        for (const Cell square : squares) {
            lines += name_of(square) + '\n';
        }
        return lines;
    });
}

void count_from_zero(std::vector<Cell>& squares) {
    for (Cell& square : squares) {
        square = square + north_west;
    }
}

void swap_coordinates(std::vector<Cell>& squares) {
    for (Cell& square : squares) {
        square = {square.column, square.row};
    }
}

void keep(std::vector<Cell>& /*squares*/) {}

}  // namespace

std::vector<WrongSolver<Board>> Puzzle::wrong_solvers() {
    return {
        searching(marks_visited, {.marks_visited = true}),
        searching(marks_visited, {.marks_visited = true, .start_blocked = true}),
        searching(start_blocked, {.start_blocked = true}),
        searching(first_king, {.first_king_only = true}),
        searching(no_blocking, {.kings_do_not_block = true}),
        searching(greedy, {.greedy = true}),
        misprinting(counts_from_zero, count_from_zero),
        misprinting(column_before_row, swap_coordinates),
        misprinting(no_start, [](std::vector<Cell>& squares) { squares.erase(squares.begin()); }),
        misprinting(backward, [](std::vector<Cell>& squares) { std::ranges::reverse(squares); }),
        misprinting(capital, keep, "Impossible\n"),
        misprinting(capital, keep, "IMPOSSIBLE\n"),
    };
}

}  // namespace jumpboard::checkers
