// The known mistakes, each as a small wrong solver.
#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "puzzles/check-the-check/solver.hpp"

namespace jumpboard::check_the_check {
namespace {

constexpr Mistake pawns_reversed = {
    "pawns-reversed", "Turn the pawns round", "Your program lets pawns attack the wrong way.",
    "White pawns attack up the page, and black pawns down.", Part::method};
constexpr Mistake pawns_one_way = {
    "pawns-one-way", "Send all pawns one way",
    "Your program lets the pawns of both colours attack the same way.",
    "White pawns attack up the page, and black pawns down.", Part::method};
constexpr Mistake no_pawns = {
    "pawns-ignored", "Forget the pawns", "Your program sees no check from a pawn.",
    "A pawn attacks the two squares diagonally ahead of it.", Part::method};
constexpr Mistake no_knights = {
    "knights-ignored", "Forget the knights", "Your program sees no check from a knight.",
    "A knight attacks eight squares, and nothing blocks it.", Part::method};
constexpr Mistake half_queen = {"queen-half", "Give the queen half her lines",
                                "Your program moves the queen only as a rook, or only as a bishop.",
                                "A queen attacks along all eight lines.", Part::method};
constexpr Mistake sees_through = {
    "sees-through-pieces", "See through pieces",
    "Your program lets rooks, bishops and queens attack through other pieces.",
    "A path ends at the first piece on it, of either colour.", Part::method};
constexpr Mistake colours = {
    "colours-swapped", "Swap the colours", "Your program names the wrong king.",
    "Capitals are white. Name the king that is attacked, not the side that attacks."};
constexpr Mistake stale = {"check-carried-over", "Keep the last check",
                           "Your program keeps a check from the board before.",
                           "Start each board with no check found.", Part::method};
constexpr Mistake no_stop = {"no-full-stop", "Drop the full stop",
                             "Your program leaves out the full stop.",
                             "Each line ends with \"is in check.\""};
constexpr Mistake capital = {"capital-letter", "Start with a capital",
                             "Your program starts the verdict with a capital.",
                             "\"white\", \"black\" and \"no\" are in lower case."};

/// Whether the piece on a square checks the enemy king.
using Rule = bool (*)(const Squares& squares, Cell from);

bool right_rule(const Squares& squares, Cell from) {
    return Attacker<>{squares, from}.gives_check();
}

/// Flipping the board changes only the pawns' attacks.
bool upside_down(const Squares& squares, Cell from) {
    Squares flipped = squares;
    for (const Cell cell : squares.cells()) {
        flipped[cell] = squares[{board_size - 1 - cell.row, cell.column}];
    }
    return right_rule(flipped, {board_size - 1 - from.row, from.column});
}

template <char Pawn>
bool one_pawn_reversed(const Squares& squares, Cell from) {
    return squares[from] == Pawn ? upside_down(squares, from) : right_rule(squares, from);
}

template <char Piece>
bool without(const Squares& squares, Cell from) {
    return to_lower(squares[from]) != Piece && right_rule(squares, from);
}

template <bool AsRook>
bool with_half_a_queen(const Squares& squares, Cell from) {
    const Attacker<> piece{squares, from};
    if (to_lower(squares[from]) != 'q') {
        return piece.gives_check();
    }
    return AsRook ? piece.rook() : piece.bishop();
}

bool through_pieces(const Squares& squares, Cell from) {
    Squares cleared = squares;
    for (const Cell cell : squares.cells()) {
        const bool is_target = is_enemy_king(squares[cell], squares[from]);
        cleared[cell] = cell == from || is_target ? squares[cell] : empty;
    }
    return right_rule(cleared, from);
}

/// A wrong rule can put both kings in check, and programs differ in which they then name.
enum class Tie : std::uint8_t { white, black, first_found, last_found };

std::string verdict(const Squares& squares, Rule rule, Tie tie) {
    std::vector<Side> in_check;
    for (const Cell from : squares.cells()) {
        if (squares[from] != empty && rule(squares, from)) {
            in_check.push_back(side_of(squares[from]) == Side::white ? Side::black : Side::white);
        }
    }
    if (in_check.empty()) {
        return "no king is in check.\n";
    }

    if (tie == Tie::white || tie == Tie::black) {
        std::ranges::sort(in_check);
    }
    const Side named =
        tie == Tie::white || tie == Tie::first_found ? in_check.front() : in_check.back();
    return named == Side::white ? "white king is in check.\n" : "black king is in check.\n";
}

std::string right_verdict(const Position& position) {
    return printed<Puzzle>(position, Puzzle::solve(position));
}

std::string with_colours_swapped(const Position& position) {
    const Checks checks = Puzzle::solve(position);
    return printed<Puzzle>(position, {checks.on_black, checks.on_white});
}

/// A program with a flag for each king tests white's first. A program with one variable keeps the
/// latest check.
template <bool TwoFlags>
Strings with_stale_checks(std::span<const Position> positions) {
    Strings answers;
    Checks kept;
    for (const Position& position : positions) {
        const Checks checks = Puzzle::solve(position);
        if ((checks.on_white || checks.on_black) && !(TwoFlags && kept.on_white)) {
            kept = checks;
        }
        answers.push_back(printed<Puzzle>(position, kept));
    }
    return answers;
}

}  // namespace

std::vector<WrongSolver<Position>> Puzzle::wrong_solvers() {
    std::vector<WrongSolver<Position>> all;
    const auto add_rule = [&](const Mistake& mistake, Rule rule) {
        for (const Tie tie : {Tie::white, Tie::black, Tie::first_found, Tie::last_found}) {
            all.push_back(case_by_case<Position>(mistake, [=](const Position& position) {
                return verdict(position.squares, rule, tie);
            }));
        }
    };
    add_rule(pawns_reversed, upside_down);
    add_rule(pawns_one_way, one_pawn_reversed<'p'>);
    add_rule(pawns_one_way, one_pawn_reversed<'P'>);
    add_rule(no_pawns, without<'p'>);
    add_rule(no_knights, without<'n'>);
    add_rule(half_queen, with_half_a_queen<true>);
    add_rule(half_queen, with_half_a_queen<false>);
    add_rule(sees_through, through_pieces);

    all.push_back(case_by_case<Position>(colours, with_colours_swapped));
    all.push_back({stale, with_stale_checks<true>});
    all.push_back({stale, with_stale_checks<false>});
    all.push_back(case_by_case<Position>(no_stop, [](const Position& position) {
        std::string line = right_verdict(position);
        return line.erase(line.size() - 2, 1);
    }));
    all.push_back(case_by_case<Position>(capital, [](const Position& position) {
        std::string line = right_verdict(position);
        line.front() = to_upper(line.front());
        return line;
    }));
    return all;
}

}  // namespace jumpboard::check_the_check
