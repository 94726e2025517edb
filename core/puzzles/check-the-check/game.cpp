#include "puzzles/check-the-check/game.hpp"

#include <algorithm>

#include "puzzles/check-the-check/evidence.hpp"
#include "text/diagnostic.hpp"

namespace jumpboard::check_the_check {
namespace {

const Attack* attack_from(const std::vector<Attack>& attacks, Cell from) {
    const auto found = std::ranges::find(attacks, from, &Attack::from);
    return found == attacks.end() ? nullptr : &*found;
}

}  // namespace

Ruling rule_on(const Guess& guess) {
    const Squares& squares = guess.position.squares;
    const Evidence evidence = explain(guess.position, {});
    if (!guess.square) {
        return {evidence.checks.empty(),
                evidence.checks.empty() ? evidence.summary : "There is a check. Keep looking."};
    }

    const Cell square = *guess.square;
    if (!squares.contains(square) || squares[square] == empty) {
        refuse("That square is empty. Press a piece.");
    }
    const std::string piece = piece_name(squares, square);
    if (const Attack* check = attack_from(evidence.checks, square)) {
        return {true, phrase("The ", piece, " checks the ", piece_name(squares, check->king), '.')};
    }
    if (const Attack* miss = attack_from(evidence.near_misses, square);
        miss != nullptr && miss->blocker) {
        return {false, phrase("The ", piece, " is blocked by the ",
                              piece_name(squares, *miss->blocker), '.')};
    }
    return {false, phrase("The ", piece, " does not attack the square of the enemy king.")};
}

std::vector<Cell> innocent_pieces(const Position& position) {
    const Evidence evidence = explain(position, {});
    std::vector<Cell> pieces;
    pieces.reserve(position.squares.values().size());
    for (const Attack& miss : evidence.near_misses) {
        pieces.push_back(miss.from);
    }
    for (const char kind : std::string_view("qrbnpk")) {
        for (const Cell cell : position.squares.cells()) {
            if (to_lower(position.squares[cell]) == kind &&
                attack_from(evidence.near_misses, cell) == nullptr) {
                pieces.push_back(cell);
            }
        }
    }
    std::erase_if(pieces, [&](Cell cell) { return attack_from(evidence.checks, cell) != nullptr; });
    return pieces;
}

}  // namespace jumpboard::check_the_check
