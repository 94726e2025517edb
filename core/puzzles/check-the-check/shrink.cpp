#include "puzzles/check-the-check/hunting.hpp"

namespace jumpboard::check_the_check {

void shrink(const Position& position, Variants<Position>& variants) {
    std::vector<Cell> pieces;
    for (const Cell cell : position.squares.cells()) {
        if (position.squares[cell] != empty && !is_king(position.squares[cell])) {
            pieces.push_back(cell);
        }
    }

    variants.offer_chunks(static_cast<int>(pieces.size()), [&](int first, int count) {
        Position fewer = position;
        for (const Cell cell : std::span(pieces).subspan(first, count)) {
            fewer.squares[cell] = empty;
        }
        return is_empty(fewer) ? position : fewer;
    });
}

}  // namespace jumpboard::check_the_check
