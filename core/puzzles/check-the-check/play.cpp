// The game: dealing a board, and judging a guess.
//
// A level is the number of pieces, and of near misses among them.
#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/check-the-check/solver.hpp"

namespace jumpboard::check_the_check {
namespace {

Evidence evidence_for(const Position& position) {
    return Puzzle::explain(position, Puzzle::solve(position), {});
}

/// Both kings and some of the rest of a real set, with no pawn on a first or last rank.
Position scattered_set(Random& random, int count) {
    std::string others = "qrrbbnnppppppppQRRBBNNPPPPPPPP";
    random.shuffle(others);

    Squares squares(board_size, board_size, empty);
    for (const char piece : "kK" + others.substr(0, count - 2)) {
        const int rim = to_lower(piece) == 'p' ? 1 : 0;
        Cell cell;
        do {
            cell.row = random.between(rim, board_size - 1 - rim);
            cell.column = random.below(board_size);
        } while (squares[cell] != empty);
        squares[cell] = piece;
    }
    return {squares};
}

const Attack* attack_from(const std::vector<Attack>& attacks, Cell from) {
    const auto found = std::ranges::find(attacks, from, &Attack::from);
    return found == attacks.end() ? nullptr : &*found;
}

}  // namespace

Position Puzzle::deal(Random& random, Level level) {
    constexpr std::array piece_counts = {7, 16, 28};
    const std::size_t checks = random.chance(75) ? 1 : 0;
    while (true) {
        Position position = scattered_set(random, piece_counts[static_cast<int>(level)]);
        const Evidence evidence = evidence_for(position);
        if (evidence.checks.size() == checks &&
            std::ssize(evidence.near_misses) >= static_cast<int>(level)) {
            return position;
        }
    }
}

Ruling rule_on(const Guess& guess) {
    const Squares& squares = guess.position.squares;
    const Evidence evidence = evidence_for(guess.position);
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
        return {true, concat("The ", piece, " checks the ", piece_name(squares, check->king), '.')};
    }
    if (const Attack* miss = attack_from(evidence.near_misses, square);
        miss != nullptr && miss->blocker) {
        return {false, concat("The ", piece, " is blocked by the ",
                              piece_name(squares, *miss->blocker), '.')};
    }
    return {false, concat("The ", piece, " does not attack the square of the enemy king.")};
}

std::vector<Cell> innocent_pieces(const Position& position) {
    const Evidence evidence = evidence_for(position);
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
