// The traces that Watch shows, and the race between the two methods.
#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "puzzle/recorder.hpp"
#include "puzzles/checkers/backtracking.hpp"
#include "puzzles/checkers/layouts.hpp"
#include "puzzles/checkers/solver.hpp"

namespace jumpboard::checkers {
namespace {

struct Notation {
    static std::string of(const Chain& chain) {
        return concat('{', count_of(chain.size(), "square"), '}');
    }
};

std::string answer_by_search(const Board& board, auto watch) {
    const int checkers = count_pieces(board.squares, checker);
    const auto moves = Search<decltype(watch)>{board.squares, watch}.try_each_king(checkers);
    return printed<Puzzle>(
        board, moves ? Puzzle::Answer(indexes_of(board.squares, *moves)) : std::nullopt);
}

/// A bridge leads from the king to a maze of loops, and one more loop lies behind it. The search
/// crosses the bridge first, and tries every route through the maze before it turns back.
Board bridge_to_a_maze(int loops) {
    constexpr int loops_a_row = 3;
    const auto top_of = [](int loop) {
        return Cell{4 * (loop / loops_a_row), 3 + (4 * (loop % loops_a_row))};
    };
    const Cell start = top_of(loops - 1) + Direction{6, 2};

    Board board = empty_board(std::max(start.row + 5, 4 + (4 * std::min(loops, loops_a_row))));
    for (int loop = 0; loop < loops; ++loop) {
        lay_diamond(board.squares, top_of(loop));
    }
    lay_diamond(board.squares, start);
    board.squares[start + north_west] = checker;
    board.squares[start] = king;
    return board;
}

}  // namespace

/// Method 0 is the backtracking search, and method 1 the Euler trail.
Trace<Step> Puzzle::trace(const Board& board, int method) {
    const auto algorithm = [&](auto watch) {
        return method == 0 ? answer_by_search(board, watch)
                           : printed<Puzzle>(board, find_trail(board.squares, watch));
    };
    return record<Step, Notation>(algorithm, {.steps = 20'000'000});
}

std::vector<Race> races(std::monostate /*request*/) {
    // With one loop more, the search would pass its limit of steps.
    constexpr int max_loops = 8;

    std::vector<Race> all;
    for (int loops = 1; loops <= max_loops; ++loops) {
        const Board board = bridge_to_a_maze(loops);
        all.push_back({board, count_pieces(board.squares, checker), Puzzle::trace(board, 0).total,
                       Puzzle::trace(board, 1).total});
    }
    return all;
}

}  // namespace jumpboard::checkers
