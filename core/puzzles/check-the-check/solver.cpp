#include "puzzles/check-the-check/solver.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "grid/ray.hpp"
#include "text/scan.hpp"

namespace jumpboard::check_the_check {
namespace {

constexpr Assumption both_in_check = outside_statement("Both kings are in check", "both are named");
constexpr Assumption not_one_king = outside_statement(
    "A side without exactly one king", "it is in check if any king that it has is attacked");

/// Bit i stands for square i, in reading order.
using SquareSet = std::uint64_t;

SquareSet squares_holding(const Squares& squares, char piece) {
    SquareSet found = 0;
    for (int first = 0; first < square_count; first += block_size) {
        found |= SquareSet{block::equal_to(&squares.values()[first], piece)} << first;
    }
    return found;
}

/// Removes the first square from a set that is not empty.
Cell take_first(SquareSet& set) {
    const int square = std::countr_zero(set);
    set &= set - 1;
    return {square / board_size, square % board_size};
}

/// For each target square, where a piece would attack it from if nothing else were on the board.
using Sight = std::array<SquareSet, square_count>;

constexpr Sight sight_of(char piece) {
    const Movement movement = movement_of(piece);
    Sight sight{};
    for (int target = 0; target < square_count; ++target) {
        for (const Direction direction : movement.directions) {
            const Ray back{{target / board_size, target % board_size}, -direction, movement.reach};
            walk(Bounds{board_size, board_size}, back, [&](Cell cell, int /*distance*/) {
                sight[target] |= SquareSet{1} << ((cell.row * board_size) + cell.column);
                return true;
            });
        }
    }
    return sight;
}

struct Attacker {
    char piece;
    Sight sight;
};

constexpr auto army_of(std::string_view pieces) {
    std::array<Attacker, 6> army{};
    std::ranges::transform(pieces, army.begin(),
                           [](char piece) { return Attacker{piece, sight_of(piece)}; });
    return army;
}

constexpr auto white_army = army_of("KQRBNP");
constexpr auto black_army = army_of("kqrbnp");

/// A knight's leap, like a step to a neighbour, has no square on its way.
bool is_open(const Squares& squares, Cell from, Cell to) {
    const Direction span = to - from;
    const int steps = std::gcd(span.down, span.right);
    const Ray way{from, {span.down / steps, span.right / steps}, steps - 1};
    const auto is_empty = [&](Cell cell, int /*distance*/) { return squares[cell] == empty; };
    return walk(squares, way, is_empty) == way.reach;
}

bool is_in_check(const Squares& squares, char king) {
    for (SquareSet kings = squares_holding(squares, king); kings != 0;) {
        const Cell target = take_first(kings);
        SquareSet aiming = 0;
        for (const Attacker& enemy : king == 'K' ? black_army : white_army) {
            aiming |= squares_holding(squares, enemy.piece) & enemy.sight[squares.index_of(target)];
        }
        while (aiming != 0) {
            if (is_open(squares, take_first(aiming), target)) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

Checks find_checks(const Squares& squares) {
    return {.white = is_in_check(squares, 'K'), .black = is_in_check(squares, 'k')};
}

std::string_view verdict_of(Checks checks) {
    if (checks.white) {
        return checks.black ? "both kings are in check." : "white king is in check.";
    }
    return checks.black ? "black king is in check." : "no king is in check.";
}

Outcome Solver::answer(const Position& position, AnswerSheet& sheet) {
    const Checks checks = find_checks(position.squares);
    sheet.output << "Game #" << sheet.case_number << ": " << verdict_of(checks) << '\n';

    const std::string_view all = as_text(position.squares.values());
    if (count_byte(all, 'K') != 1 || count_byte(all, 'k') != 1) {
        sheet.note(not_one_king, 0);
    }
    if (checks.white && checks.black) {
        sheet.note(both_in_check, 0);
        return {"both in check", false};
    }
    if (checks.white || checks.black) {
        return {checks.white ? "white in check" : "black in check", false};
    }
    return {"no check", true};
}

}  // namespace jumpboard::check_the_check
