#include "puzzles/check-the-check/solver.hpp"

#include <algorithm>

#include "grid/ray.hpp"

namespace jumpboard::check_the_check {
namespace {

constexpr Assumption both_in_check = outside_statement("Both kings are in check", "both are named");
constexpr Assumption not_one_king = outside_statement(
    "A side without exactly one king", "it is in check if any king that it has is attacked");

/// Whether the first piece on a ray out from the king is an enemy that can come back along it.
bool attacked_along(const Squares& squares, const Ray& ray) {
    const auto is_empty = [&](Cell cell, int /*distance*/) { return squares[cell] == empty; };
    const int distance = walk(squares, ray, is_empty) + 1;
    const Cell first = ray.at(distance);
    if (distance > ray.reach || !squares.contains(first) ||
        !are_enemies(squares[ray.origin], squares[first])) {
        return false;
    }

    const Movement movement = movement_of(squares[first]);
    return distance <= movement.reach &&
           std::ranges::find(movement.directions, -ray.direction) != movement.directions.end();
}

bool is_attacked(const Squares& squares, Cell king) {
    // Between them, a queen and a knight cover every line that any piece attacks along.
    for (const Movement lines : {movement_of('q'), movement_of('n')}) {
        for (const Direction direction : lines.directions) {
            if (attacked_along(squares, {king, direction, lines.reach})) {
                return true;
            }
        }
    }
    return false;
}

bool is_in_check(const Squares& squares, char king) {
    const std::string_view all = as_text(squares.values());
    for (auto at = all.find(king); at != std::string_view::npos; at = all.find(king, at + 1)) {
        if (is_attacked(squares, squares.cell_at(static_cast<int>(at)))) {
            return true;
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

    const auto all = position.squares.values();
    if (std::ranges::count(all, 'K') != 1 || std::ranges::count(all, 'k') != 1) {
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
