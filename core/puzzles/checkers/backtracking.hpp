// The contest's own method: try a jump, recurse, and take the jump back at a dead end. It takes
// exponential time, so it runs only under a watcher, which stops it. solver.hpp is linear.
#pragma once

#include <optional>

#include "puzzles/checkers/puzzle.hpp"

namespace jumpboard::checkers {

/// The search recurses once a jump, and a browser's call stack holds only a few thousand calls.
inline constexpr std::size_t max_depth = 1000;

struct Search {
    Squares squares;
    Watcher watch;
    Chain moves;

    // The king's squares are not marked as visited: a chain may pass a square twice.
    bool wins_from(Cell here, int checkers_left) {
        moves.push_back(squares.index_of(here));
        if (checkers_left == 0) {
            return true;
        }
        if (moves.size() > max_depth) {
            throw GiveUp{};
        }

        for (const Direction direction : jump_directions) {
            if (can_jump(squares, here, direction)) {
                const Cell next = landing(here, direction);
                squares[here + direction] = empty;
                watch({Event::jump, next, checkers_left - 1});
                if (wins_from(next, checkers_left - 1)) {
                    return true;
                }
                squares[here + direction] = checker;
                watch({Event::take_back, next, checkers_left});
            }
        }

        moves.pop_back();
        return false;
    }

    std::optional<Chain> try_each_king(int checkers) {
        for (const Cell start : find_pieces(squares, king)) {
            watch({Event::try_king, start, checkers});
            squares[start] = empty;
            if (wins_from(start, checkers)) {
                watch({Event::won});
                return moves;
            }
            squares[start] = king;
        }
        watch({Event::impossible});
        return std::nullopt;
    }
};

/// Whether the search for a chain of so many jumps ends within a few milliseconds.
inline bool ends_quickly(const Squares& squares, int jumps) {
    constexpr int max_steps = 400'000;
    const auto algorithm = [&](Watcher watch) {
        Search{squares, watch}.try_each_king(jumps);
        return "";
    };
    return record<Step>(algorithm, max_steps).finished;
}

}  // namespace jumpboard::checkers
