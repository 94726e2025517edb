// Inputs that find a program's mistakes: traps, a generator and a shrinker.
//
// Starts from a board that can be won, and then spoils it in one small way, or not at all.
#include <algorithm>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "puzzles/checkers/layouts.hpp"
#include "puzzles/checkers/solver.hpp"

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

/// A random square of the same class as `member`, so that the king could land on it.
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
        // Starting in the far corner finds arrays that are too small.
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
    const int largest = judge.max_size;
    if (kind == Kind::max) {
        const int size = largest - (random.chance(25) ? 1 : 0);
        const int style = random.below(4);
        if (style == 0) {
            return walked_board(random, size, judge.suits_backtracking ? 40 : size * size);
        }
        return turned(
            random, style == 1 || judge.suits_backtracking ? snake_board(size) : full_board(size));
    }
    if (kind == Kind::tricky && !judge.suits_backtracking && random.chance(10)) {
        return turned(random, full_board(random.between(18, 40)));
    }

    const int most = kind == Kind::random ? std::min(largest, 60) : 14;
    const int size = random.between(min_size, kind == Kind::small ? 8 : most);
    const int jumps = random.between(1, kind == Kind::small ? 6 : 3 * size);
    return walked_board(random, size, jumps);
}

/// Crops the board, only at corners that keep the colours of the squares.
void offer_crops(const Squares& squares, Variants<Board>& variants) {
    const int size = squares.rows();
    for (int cut = size - min_size; cut > 0; cut = cut > 4 ? cut / 2 : cut - 1) {
        const int even = cut - (cut % 2);
        for (const Cell corner :
             {Cell{0, 0}, {cut, cut}, {even, 0}, {0, even}, {cut / 2, cut / 2}}) {
            variants.offer([&] { return Board{squares.cropped(corner, size - cut, size - cut)}; });
        }
    }
}

/// A won board stays won if the chain loses its end, or if the king starts further along it.
void offer_shorter_chains(const Board& board, const Chain& chain, Variants<Board>& variants) {
    const int jumps = static_cast<int>(chain.size()) - 1;
    const auto without_jumps = [&](int first, int count) {
        Board shorter = board;
        Squares& squares = shorter.squares;
        for (int jump = first; jump < first + count; ++jump) {
            squares[between(squares.cell_at(chain[jump]), squares.cell_at(chain[jump + 1]))] =
                empty;
        }
        if (first == 0) {
            squares[squares.cell_at(chain.front())] = empty;
            squares[squares.cell_at(chain[count])] = king;
        }
        return shorter;
    };
    variants.offer_ends(jumps, jumps - 1, without_jumps);
}

void offer_fewer(const Board& board, char piece, Variants<Board>& variants) {
    const std::vector<Cell> pieces = find_pieces(board.squares, piece);
    variants.offer_chunks(static_cast<int>(pieces.size()), [&](int first, int count) {
        Board fewer = board;
        for (const Cell cell : std::span(pieces).subspan(first, count)) {
            fewer.squares[cell] = empty;
        }
        return fewer;
    });
}

}  // namespace

std::vector<Trap<Board>> Puzzle::traps() {
    return {
        {"checker-on-the-rim", "Checker on the rim",
         "A checker on the rim can never be jumped, as one side is off the board.",
         drawn("-o-+ K-+- -+-+ +-+-")},
        {"king-in-the-way", "King in the way",
         "Another king blocks a landing square just as a checker does.",
         drawn("-K-+ +-o- -+-K +-+-")},
        {"rows-before-columns", "Rows before columns",
         "Print the row and then the column, both from 1, with the start first.",
         drawn("-+-+ +-+- -o-+ K-+-")},
        {"no-jumping-kings", "No jumping kings",
         "A king jumps only over checkers, never over another king.",
         drawn("-K-+-+ +-K-+- -+-+-+ +-+-o- -+-+-+ +-+-+-")},
        {"the-second-king", "The second king",
         "The first king in reading order need not be the one that wins.",
         drawn("-K-+- +-+-+ -+-+- +-o-+ -+-K-")},
        {"king-mid-chain", "King mid-chain",
         "A king between two checkers takes one, and can never come back for the other.",
         drawn("-+-+- +-o-+ -+-K- +-o-+ -+-+-")},
        {"back-to-the-start", "Back to the start",
         "The start square is empty once the king has left, so it may land there.",
         drawn("-+-K-+ +-o-o- -+-+-+ +-o-o- -+-+-+ +-+-+-")},
        {"through-its-own-square", "Through its own square",
         "In the contest analysis's example, the king must go round the loop before it leaves.",
         drawn("-+-+-+-+ +-+-+-+- -+-K-+-+ +-+-+-+- -o-o-o-+ +-+-K-+- -o-o-+-+ +-+-+-K-")},
        {"dead-end-first", "Dead end first",
         "The first jump that fits may be a dead end, and must then be taken back.",
         drawn("-+-+-+-+ +-o-+-+- -+-K-+-+ +-o-o-+- -+-+-+-+ +-o-o-+- -+-+-+-+ +-+-+-+-")},
        {"two-islands", "Two islands",
         "Even degrees are not enough: all the checkers must also be connected.",
         drawn("-+-K-+-+-+ +-o-o-+-+- -+-+-+-+-+ +-o-o-+-+- -+-+-+-+-+ +-+-+-o-o- -+-+-+-+-+ "
               "+-+-+-o-o- -+-+-+-+-+ +-+-+-+-+-")},
        {"millions-of-steps", "Millions of steps",
         "This board can be won, but the contest's search takes five million steps to find out "
         "how.",
         drawn("-+-+-+-+-+-+-+-+ +-+-+-+-+-+-+-+- -o-o-o-o-o-o-o-+ +-+-+-+-+-+-+-+- "
               "-o-o-o-o-o-o-o-+ +-+-+-+-+-+-+-+- -o-o-o-o-o-o-o-+ +-+-+-+-+-+-+-+- "
               "-o-o-o-o-o-+-+-+ +-+-+-+-+-+-+-+- -o-o-o-o-o-+-+-+ +-+-+-+-+-+-+-+- "
               "-o-o-o-o-o-o-o-+ +-+-+-+-+-K-+-+- -+-+-+-+-+-o-o-+ +-+-+-+-+-+-+-+-")},
        {"backtracking-explodes",
         "Backtracking explodes",
         "A search needs millions of steps to give up here, while counting odd squares takes one "
         "pass.",
         {maze_with_no_way_out()}},
        {"the-long-way-round",
         "The long way round",
         "On the small edition's largest board, a chain can be over 80 jumps long.",
         {snake_board(30)}},
        {"a-full-board",
         "A full board",
         "A 500 by 500 board has 61,504 jumps: mind your arrays and your call stack.",
         {full_board(500)}},
    };
}

std::vector<Board> Puzzle::generate(Random& random, Kind kind, const Judge& judge) {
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
        // With one jump too many the search tries every route, so this bounds its time for any
        // order of directions.
        if (!judge.suits_backtracking ||
            ends_quickly(squares, count_pieces(squares, checker) + 1)) {
            return {board};
        }
    }
}

void Puzzle::shrink(const Board& board, Variants<Board>& variants) {
    // A large board often fails only because of its size. Cropping would make it impossible, so
    // smaller full boards are tried first.
    const int size = board.squares.rows();
    for (int cut = size / 2; size > 40 && cut > 1; cut /= 2) {
        variants.offer([&] { return full_board(size - cut); });
    }
    offer_crops(board.squares, variants);
    if (const std::optional<Chain> chain = solve(board)) {
        offer_shorter_chains(board, *chain, variants);
    }
    offer_fewer(board, king, variants);
    offer_fewer(board, checker, variants);
}

}  // namespace jumpboard::checkers
