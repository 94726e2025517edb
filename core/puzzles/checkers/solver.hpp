// The Euler trail: taking every checker means walking every edge of a graph once (see
// jump_graph.hpp). It finds the very chain that backtracking.hpp does. Time and memory: O(N^2).
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "puzzles/checkers/jump_graph.hpp"
#include "puzzles/checkers/puzzle.hpp"

namespace jumpboard::checkers {

inline std::optional<Direction> first_jump(const Squares& squares, Cell from) {
    for (const Direction direction : jump_directions) {
        if (can_jump(squares, from, direction)) {
            return direction;
        }
    }
    return std::nullopt;
}

/// Hierholzer's walk. Jump on while a jump is left. When stuck, that square is the last of the
/// chain that remains, so record it and back up; a jump found on the way back starts a loop, which
/// is spliced in. The path is a vector rather than the call stack, as it can be millions long.
inline Chain walk_trail(Squares squares, Cell start, int checkers, Watcher watch) {
    squares[start] = empty;
    std::vector<Cell> path = {start};
    Chain chain;
    path.reserve(checkers + 1);
    chain.reserve(checkers + 1);

    while (!path.empty()) {
        while (const std::optional<Direction> direction = first_jump(squares, path.back())) {
            squares[path.back() + *direction] = empty;
            path.push_back(landing(path.back(), *direction));
            watch({Event::jump, path.back(), --checkers});
        }

        int recorded = 0;
        for (; !path.empty() && !first_jump(squares, path.back()); ++recorded) {
            chain.push_back(squares.index_of(path.back()));
            path.pop_back();
        }
        watch({Event::back_up, path.empty() ? start : path.back(), recorded});
    }

    std::ranges::reverse(chain);
    return chain;
}

inline std::optional<Chain> chain_from(const Squares& squares, Cell start, int checkers,
                                       Watcher watch) {
    watch({Event::try_king, start, checkers});
    const Survey survey = survey_class(squares, start);

    watch({Event::counted, start, survey.edges});
    if (survey.edges != checkers) {
        return std::nullopt;
    }
    for (const Cell other : survey.kings) {
        if (other != start) {
            watch({Event::blocked, other});
            return std::nullopt;
        }
    }

    // A trail leaves each square as often as it arrives, but for its first square and its last.
    watch({Event::odd_squares, start, static_cast<int>(survey.odd.size())});
    if (survey.odd.size() > 2) {
        return std::nullopt;
    }
    if (survey.odd.size() == 2 && degree(squares, start) % 2 == 0) {
        watch({Event::wrong_start, start});
        return std::nullopt;
    }

    // The walk takes every checker that is connected to the start, and no other.
    Chain chain = walk_trail(squares, start, checkers, watch);
    if (const int missed = checkers + 1 - static_cast<int>(chain.size()); missed > 0) {
        watch({Event::cut_off, start, missed});
        return std::nullopt;
    }
    return chain;
}

/// The first king of each class that has a jump. If it loses, it blocks the others of its class.
inline std::vector<Cell> kings_to_try(const Squares& squares, int checkers) {
    std::vector<Cell> kings;
    std::array<bool, class_count> has_king{};
    for (const Cell start : find_pieces(squares, king)) {
        if (!has_king[class_of(start)] && (checkers == 0 || degree(squares, start) > 0)) {
            has_king[class_of(start)] = true;
            kings.push_back(start);
        }
    }
    return kings;
}

inline std::optional<Chain> Puzzle::solve(const Board& board, Watcher watch) {
    const Squares& squares = board.squares;
    const int checkers = count_pieces(squares, checker);
    for (const Cell start : kings_to_try(squares, checkers)) {
        if (std::optional<Chain> chain = chain_from(squares, start, checkers, watch)) {
            watch({Event::won});
            return chain;
        }
    }
    watch({Event::impossible});
    return std::nullopt;
}

}  // namespace jumpboard::checkers
