// What the page says and draws about an answer, and the edits that need the rules.
#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/check-the-check/solver.hpp"

namespace jumpboard::check_the_check {
namespace {

/// The squares that a piece attacks, as the solver visits them. It stops at a check, so it is run
/// with the enemy kings disguised as pawns.
std::vector<Cell> attacked_from(Squares squares, Cell from) {
    const bool white = side_of(squares[from]) == Side::white;
    std::ranges::replace(squares.values(), white ? 'k' : 'K', white ? 'p' : 'P');

    std::vector<Cell> attacked;
    const auto collect = [&](const Step& step) {
        if (step.event == Event::empty_square || step.event == Event::blocked) {
            attacked.push_back(step.square);
        }
    };
    Attacker<Listener<Step, decltype(collect)>>{squares, from, {collect}}.gives_check();
    return attacked;
}

/// A near miss is a check that appears when one piece is lifted off the board.
void add_attacks(const Squares& squares, Cell from, Evidence& evidence) {
    const auto is_target = [&](Cell cell) { return is_enemy_king(squares[cell], squares[from]); };
    const bool white = side_of(squares[from]) == Side::white;
    auto& attackers = white ? evidence.white_attackers : evidence.black_attackers;

    const std::vector<Cell> attacked = attacked_from(squares, from);
    for (const Cell cell : attacked) {
        ++attackers[squares.index_of(cell)];
        if (is_target(cell)) {
            evidence.checks.push_back({from, cell});
        } else if (squares[cell] != empty) {
            Squares lifted = squares;
            lifted[cell] = empty;
            for (const Cell behind : attacked_from(lifted, from)) {
                if (is_target(behind) && std::ranges::count(attacked, behind) == 0) {
                    evidence.near_misses.push_back({from, behind, cell});
                }
            }
        }
    }
}

std::string summarize(const Squares& squares, const Evidence& evidence) {
    if (!evidence.checks.empty()) {
        const Attack& first = evidence.checks.front();
        const std::size_t more = evidence.checks.size() - 1;
        return concat(
            "The ", piece_name(squares, first.from), " checks the ",
            piece_name(squares, first.king), '.',
            more == 0 ? "" : concat(" The board holds ", count_of(more, "more check"), '.'));
    }

    for (const Attack& miss : evidence.near_misses) {
        if (miss.blocker) {
            return concat("No king is in check: the ", piece_name(squares, *miss.blocker),
                          " blocks the ", piece_name(squares, miss.from), '.');
        }
    }
    return "No king is in check: no piece attacks the square that an enemy king stands on.";
}

}  // namespace

std::string square_name(Cell cell) {
    return concat(static_cast<char>('a' + cell.column), board_size - cell.row);
}

std::string piece_name(const Squares& squares, Cell cell) {
    constexpr std::array kinds = {"king", "queen", "rook", "bishop", "knight", "pawn"};
    const char piece = squares[cell];
    return concat(side_of(piece) == Side::white ? "white " : "black ",
                  kinds[piece_letters.find(to_upper(piece))], " on ", square_name(cell));
}

Outcome Puzzle::outcome(const Answer& answer) {
    if (answer.on_white) {
        return {answer.on_black ? "both in check" : "white in check", false};
    }
    return {answer.on_black ? "black in check" : "no check", !answer.on_black};
}

Evidence Puzzle::explain(const Position& position, const Answer& /*answer*/, Focus /*focus*/) {
    const Squares& squares = position.squares;
    Evidence evidence;
    evidence.white_attackers.resize(squares.values().size());
    evidence.black_attackers.resize(squares.values().size());

    for (const Cell cell : squares.cells()) {
        if (squares[cell] != empty) {
            add_attacks(squares, cell, evidence);
        }
    }
    evidence.summary = summarize(squares, evidence);
    return evidence;
}

Review Puzzle::review(const Position& position, const Answer& answer,
                      const Comparison& comparison) {
    const std::string line = printed<Puzzle>(position, answer);
    if (!comparison.given.empty() && (comparison.given[0] + '\n').ends_with(": " + line)) {
        return {"The verdict is right, but not the label: it is \"Game #\" and a number from 1."};
    }
    return {explain(position, answer, {}).summary};
}

/// The two kings alone: an empty board would end the input.
Position Puzzle::new_case() {
    return read_fen("4k3/8/8/8/8/8/8/4K3");
}

Position starting_position(const Position& /*replaced*/) {
    return read_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
}

}  // namespace jumpboard::check_the_check
