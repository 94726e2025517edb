// The traces that Watch shows, and the race between the two methods.
#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "puzzle/recorder.hpp"
#include "puzzles/checkers/backtracking.hpp"
#include "puzzles/checkers/layouts.hpp"
#include "puzzles/checkers/solver.hpp"

// Made from flaws.json by the build.
#include <flawed/checkers.hpp>

namespace jumpboard::checkers {
namespace {

struct Notation {
    static std::string of(const Chain& chain) {
        return concat('{', count_of(chain.size(), "square"), '}');
    }
};

constexpr TraceLimits trace_limits = {.steps = 20'000'000};

template <template <class> class Program>
Trace<Step> trace_search(const Board& board) {
    const auto by_search = [&]<class Watcher>(Watcher watch) {
        const int checkers = count_pieces(board.squares, checker);
        const auto moves = Program<Watcher>{board.squares, watch}.try_each_king(checkers);
        return printed<Puzzle>(
            board, moves ? Puzzle::Answer(indexes_of(board.squares, *moves)) : std::nullopt);
    };
    return record<Step, Notation>(by_search, trace_limits);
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
    const auto by_trail = [&](auto watch) {
        return printed<Puzzle>(board, find_trail(board.squares, watch));
    };
    return method == 0 ? trace_search<Search>(board)
                       : record<Step, Notation>(by_trail, trace_limits);
}

std::vector<WrongProgram<Board, Step>> Puzzle::wrong_programs() {
    return {
        {"marks-visited", trace_search<flawed::marks_visited::Search>},
        {"start-stays-blocked", trace_search<flawed::start_stays_blocked::Search>},
        {"first-king-only", trace_search<flawed::first_king_only::Search>},
        {"kings-do-not-block", trace_search<flawed::kings_do_not_block::Search>},
        {"no-backtracking", trace_search<flawed::no_backtracking::Search>},
    };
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
