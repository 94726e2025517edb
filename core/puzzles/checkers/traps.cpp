#include "puzzles/checkers/hunting.hpp"
#include "puzzles/checkers/layouts.hpp"

namespace jumpboard::checkers {
namespace {

std::vector<Board> drawn(std::string_view rows) {
    return {{grid_from_words(rows)}};
}

/// Two gaps leave four odd squares. A search finds that out only by trying every route.
Board maze_with_no_way_out() {
    Board board = full_board(18);
    board.squares[{7, 6}] = empty;
    board.squares[{13, 12}] = empty;
    return board;
}

}  // namespace

std::vector<Trap<Board>> traps() {
    return {
        {"Checker on the rim",
         "A checker on the rim can never be jumped, as one side is off the board.",
         drawn("-o-+ K-+- -+-+ +-+-")},
        {"King in the way", "Another king blocks a landing square just as a checker does.",
         drawn("-K-+ +-o- -+-K +-+-")},
        {"Rows before columns",
         "Print the row and then the column, both from 1, with the start first.",
         drawn("-+-+ +-+- -o-+ K-+-")},
        {"No jumping kings", "A king jumps only over checkers, never over another king.",
         drawn("-K-+-+ +-K-+- -+-+-+ +-+-o- -+-+-+ +-+-+-")},
        {"The second king", "The first king in reading order need not be the one that wins.",
         drawn("-K-+- +-+-+ -+-+- +-o-+ -+-K-")},
        {"King mid-chain",
         "A king between two checkers takes one, and can never come back for the other.",
         drawn("-+-+- +-o-+ -+-K- +-o-+ -+-+-")},
        {"Back to the start",
         "The start square is empty once the king has left, so it may land there.",
         drawn("-+-K-+ +-o-o- -+-+-+ +-o-o- -+-+-+ +-+-+-")},
        {"Through its own square",
         "In the contest analysis's example, the king must go round the loop before it leaves.",
         drawn("-+-+-+-+ +-+-+-+- -+-K-+-+ +-+-+-+- -o-o-o-+ +-+-K-+- -o-o-+-+ +-+-+-K-")},
        {"Dead end first",
         "The first jump that fits may be a dead end, and must then be taken back.",
         drawn("-+-+-+-+ +-o-+-+- -+-K-+-+ +-o-o-+- -+-+-+-+ +-o-o-+- -+-+-+-+ +-+-+-+-")},
        {"Two islands", "Even degrees are not enough: all the checkers must also be connected.",
         drawn("-+-K-+-+-+ +-o-o-+-+- -+-+-+-+-+ +-o-o-+-+- -+-+-+-+-+ +-+-+-o-o- -+-+-+-+-+ "
               "+-+-+-o-o- -+-+-+-+-+ +-+-+-+-+-")},
        {"Millions of steps",
         "This board can be won, but the contest's search takes five million steps to find out "
         "how.",
         drawn("-+-+-+-+-+-+-+-+ +-+-+-+-+-+-+-+- -o-o-o-o-o-o-o-+ +-+-+-+-+-+-+-+- "
               "-o-o-o-o-o-o-o-+ +-+-+-+-+-+-+-+- -o-o-o-o-o-o-o-+ +-+-+-+-+-+-+-+- "
               "-o-o-o-o-o-+-+-+ +-+-+-+-+-+-+-+- -o-o-o-o-o-+-+-+ +-+-+-+-+-+-+-+- "
               "-o-o-o-o-o-o-o-+ +-+-+-+-+-K-+-+- -+-+-+-+-+-o-o-+ +-+-+-+-+-+-+-+-")},
        {"Backtracking explodes",
         "A search needs millions of steps to give up here, while counting odd squares takes one "
         "pass.",
         {maze_with_no_way_out()}},
        {"The long way round",
         "On the small edition's largest board, a chain can be over 80 jumps long.",
         {snake_board(30)}},
        {"A full board",
         "A 500 by 500 board has 61,504 jumps: mind your arrays and your call stack.",
         {full_board(500)}},
    };
}

}  // namespace jumpboard::checkers
