#include "puzzles/checkers/game.hpp"

#include "puzzles/checkers/solver.hpp"
#include "text/diagnostic.hpp"

namespace jumpboard::checkers {
namespace {

/// The board after so many jumps, with the king on its latest square.
Squares after_jumps(const Moves& moves, int jumps) {
    Squares squares = moves.board.squares;
    const Cell start = moves.chain.front();
    if (!squares.contains(start) || squares[start] != king) {
        refuse("Pick a king to start with.");
    }

    squares[start] = empty;
    for (int jump = 1; jump <= jumps; ++jump) {
        const Cell from = moves.chain[jump - 1];
        const Cell to = moves.chain[jump];
        if (const std::string fault = jump_fault(squares, from, to); !fault.empty()) {
            refuse(phrase("A jump to ", name_of(to), ' ', fault, '.'));
        }
        squares[between(from, to)] = empty;
    }
    squares[moves.chain[jumps]] = king;
    return squares;
}

/// A lost position stays lost, so halving finds the first.
int first_lost(const Moves& moves) {
    int low = 0;
    int high = static_cast<int>(moves.chain.size()) - 1;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (find_chain_from(after_jumps(moves, middle), moves.chain[middle])) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

}  // namespace

Standing assess(const Moves& moves) {
    if (moves.chain.empty()) {
        const Squares& squares = moves.board.squares;
        Standing standing{find_pieces(squares, king), count_pieces(squares, checker)};
        if (const std::optional<Chain> chain = find_chain(squares)) {
            standing.hint = squares.cell_at(chain->front());
        }
        return standing;
    }

    const Squares squares = after_jumps(moves, static_cast<int>(moves.chain.size()) - 1);
    const Cell here = moves.chain.back();
    Standing standing{.left = count_pieces(squares, checker)};
    for (const Direction direction : jump_directions) {
        if (can_jump(squares, here, direction)) {
            standing.choices.push_back(landing(here, direction));
        }
    }

    const std::optional<Chain> rest = find_chain_from(squares, here);
    if (!rest) {
        standing.lost_at = first_lost(moves);
    } else if (rest->size() > 1) {
        standing.hint = squares.cell_at((*rest)[1]);
    }
    return standing;
}

}  // namespace jumpboard::checkers
