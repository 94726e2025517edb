// Starts from a board that can be won, and then spoils it in one small way, or not at all.
#include "puzzles/checkers/format.hpp"
#include "puzzles/checkers/hunting.hpp"
#include "puzzles/checkers/jump_graph.hpp"
#include "puzzles/checkers/layouts.hpp"
#include "puzzles/checkers/search.hpp"

namespace jumpboard::checkers {
namespace {

/// A square of the king's class, near enough to matter.
Cell random_vertex(Random& random, const Squares& squares, Cell member) {
    while (true) {
        const Cell cell = random_playable(random, squares.rows());
        if (class_of(cell) == class_of(member)) {
            return cell;
        }
    }
}

void put_on_empty(Squares& squares, Cell cell, char piece) {
    if (squares[cell] == empty) {
        squares[cell] = piece;
    }
}

void spoil(Random& random, Squares& squares, Cell mover) {
    const Cell vertex = random_vertex(random, squares, mover);
    const std::vector<Cell> checkers = find_pieces(squares, checker);
    if (checkers.empty()) {
        return;
    }

    switch (random.below(8)) {
        case 0:  // a gap in the chain
            squares[random.pick(checkers)] = empty;
            break;
        case 1:  // a king where a checker should be, which cannot be jumped
            squares[random.pick(checkers)] = king;
            break;
        case 2:  // a stray checker, perhaps on the rim
            put_on_empty(squares, random_playable(random, squares.rows()), checker);
            break;
        case 3:  // a blocked landing
            put_on_empty(squares, vertex, random.chance(70) ? king : checker);
            break;
        case 4:  // the wrong start, or another right one
            squares[mover] = empty;
            put_on_empty(squares, vertex, king);
            break;
        case 5:  // a loop, which may be out of reach though every degree is right
            lay_diamond(squares, vertex);
            break;
        default:  // a branch
            lay_random_chain(random, squares, vertex, random.between(1, 2));
    }
}

/// Kings of other classes block nothing, but may have jumps of their own.
void add_decoys(Random& random, Squares& squares, Cell mover, int count) {
    for (; count > 0; --count) {
        const Cell cell = random_playable(random, squares.rows());
        if (class_of(cell) != class_of(mover) || degree(squares, cell) == 0) {
            put_on_empty(squares, cell, king);
        }
    }
}

Board walked_board(Random& random, int size, int jumps) {
    Board board = empty_board(size);
    Cell start = random_playable(random, size);
    if (random.chance(25)) {
        // The far corner is where arrays end.
        start = {size - 1 - random.below(2), size - 1};
        start.column -= (start.row + start.column + 1) % 2;
    }
    lay_random_chain(random, board.squares, start, jumps);
    board.squares[start] = king;
    return board;
}

/// The same board seen in a mirror along its diagonal, or turned half round.
Board turned(Random& random, const Board& board) {
    const bool mirrored = random.chance(50);
    const bool rotated = random.chance(50);
    const int last = board.squares.rows() - 1;

    Board result = board;
    for (const Cell cell : board.squares.cells()) {
        Cell source = mirrored ? Cell{cell.column, cell.row} : cell;
        if (rotated) {
            source = {last - source.row, last - source.column};
        }
        result.squares[cell] = board.squares[source];
    }
    return result;
}

Board winnable_board(Random& random, Kind kind, const Judge& judge) {
    const int largest = largest_board(judge);
    if (kind == Kind::max) {
        const int size = largest - (random.chance(25) ? 1 : 0);
        const int style = random.below(4);
        if (style == 0) {
            return walked_board(random, size, is_chkr(judge) ? 40 : size * size);
        }
        return turned(random, style == 1 || is_chkr(judge) ? snake_board(size) : full_board(size));
    }
    if (kind == Kind::tricky && !is_chkr(judge) && random.chance(10)) {
        return turned(random, full_board(random.between(18, 40)));
    }

    const int most = kind == Kind::random ? std::min(largest, 60) : 14;
    const int size = random.between(smallest_board, kind == Kind::small ? 8 : most);
    const int jumps = random.between(1, kind == Kind::small ? 6 : 3 * size);
    return walked_board(random, size, jumps);
}

}  // namespace

std::vector<Board> generate(Random& random, Kind kind, const Judge& judge) {
    while (true) {
        Board board = winnable_board(random, kind, judge);
        Squares& squares = board.squares;
        const Cell mover = find_pieces(squares, king).front();

        if (random.chance(kind == Kind::tricky ? 60 : 35)) {
            spoil(random, squares, mover);
        }
        if (random.chance(60)) {
            const int many = squares.rows() * squares.rows() / 8;
            add_decoys(random, squares, mover, random.chance(25) ? many : random.between(1, 3));
        }
        if (!is_chkr(judge) || is_quick_in_any_order(squares)) {
            return {board};
        }
    }
}

}  // namespace jumpboard::checkers
