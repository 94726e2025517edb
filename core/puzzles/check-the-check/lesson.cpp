#include "puzzles/check-the-check/lesson.hpp"

#include "grid/ray.hpp"
#include "puzzles/check-the-check/solver.hpp"

namespace jumpboard::check_the_check {
namespace {

bool gives_check(const Squares& squares, const Ray& ray, Recorder<Step>& watch) {
    const int passed = walk(squares, ray, [&](Cell cell, int /*distance*/) {
        if (squares[cell] == empty) {
            watch({Event::empty_square, ray.origin, cell, ray.reach});
        }
        return squares[cell] == empty;
    });
    if (passed == ray.reach) {
        return false;
    }

    const Cell stop = ray.at(passed + 1);
    if (!squares.contains(stop)) {
        watch({Event::off_board, ray.origin, stop, ray.reach});
        return false;
    }
    const bool check = is_king(squares[stop]) && are_enemies(squares[ray.origin], squares[stop]);
    watch({check ? Event::check : Event::blocked, ray.origin, stop, ray.reach});
    return check;
}

}  // namespace

Trace<Step> trace(const Position& position, int /*method*/) {
    const Squares& squares = position.squares;
    return Recorder<Step>::record([&](Recorder<Step>& watch) {
        Checks checks;
        for (const Cell from : squares.cells()) {
            if (squares[from] == empty) {
                continue;
            }
            const Movement movement = movement_of(squares[from]);
            bool& enemy_in_check =
                side_of(squares[from]) == Side::white ? checks.black : checks.white;
            watch({Event::piece, from, from, movement.reach});
            for (const Direction direction : movement.directions) {
                enemy_in_check |= gives_check(squares, {from, direction, movement.reach}, watch);
            }
        }
        watch({Event::done});
        return phrase(verdict_of(checks), '\n');
    });
}

}  // namespace jumpboard::check_the_check
