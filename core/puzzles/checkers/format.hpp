// The judge's text: N, then N rows of N squares.
#pragma once

#include <array>

#include "judge/puzzle.hpp"
#include "puzzles/checkers/board.hpp"

namespace jumpboard::checkers {

inline constexpr std::array judges = {
    Judge{"USACO winchk", "winchk"},
    Judge{"USACO chkr", "chkr"},
};

inline constexpr int smallest_board = 4;

/// The small edition was set to be solved by backtracking.
inline bool is_chkr(const Judge& judge) {
    return &judge == &judges[1];
}

inline int largest_board(const Judge& judge) {
    return is_chkr(judge) ? 30 : 500;
}

void read(Reader& reader, const Judge& judge, Sink<Board>& sink);
void print(const Board& board, Writer& writer);
Likeness detect(std::string_view start);

}  // namespace jumpboard::checkers
