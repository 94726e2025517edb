#include "puzzles/checkers/format.hpp"
#include "puzzles/checkers/hunting.hpp"
#include "puzzles/checkers/layouts.hpp"
#include "puzzles/checkers/solver.hpp"

namespace jumpboard::checkers {
namespace {

/// Only corners that keep the colours of the squares will do.
void offer_crops(const Squares& squares, Variants<Board>& variants) {
    const int size = squares.rows();
    const auto offer_corners = [&](int cut) {
        const int even = cut - (cut % 2);
        for (const Cell corner :
             {Cell{0, 0}, {cut, cut}, {even, 0}, {0, even}, {cut / 2, cut / 2}}) {
            variants.offer([&] { return Board{squares.cropped(corner, size - cut, size - cut)}; });
        }
    };
    for (int cut = size - smallest_board; cut > 0; cut = cut > 4 ? cut / 2 : cut - 1) {
        offer_corners(cut);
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
    for (int count = jumps - 1; count > 0; count /= 2) {
        variants.offer([&] { return without_jumps(jumps - count, count); });
        variants.offer([&] { return without_jumps(0, count); });
    }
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

void shrink(const Board& board, Variants<Board>& variants) {
    // A large board often fails by its size alone, and no crop of it can still be won.
    const int size = board.squares.rows();
    for (int cut = size / 2; size > 40 && cut > 1; cut /= 2) {
        variants.offer([&] { return full_board(size - cut); });
    }
    offer_crops(board.squares, variants);
    if (const std::optional<Chain> chain = find_chain(board.squares)) {
        offer_shorter_chains(board, *chain, variants);
    }
    offer_fewer(board, king, variants);
    offer_fewer(board, checker, variants);
}

}  // namespace jumpboard::checkers
