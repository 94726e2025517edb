#include "puzzles/check-the-check/evidence.hpp"

#include <utility>

#include "grid/ray.hpp"

namespace jumpboard::check_the_check {
namespace {

/// Walks on through one blocker, to see a near miss behind it.
void follow(const Squares& squares, const Ray& ray, Evidence& evidence) {
    const char piece = squares[ray.origin];
    auto& attackers =
        side_of(piece) == Side::white ? evidence.white_attackers : evidence.black_attackers;
    std::optional<Cell> blocker;

    walk(squares, ray, [&](Cell cell, int /*distance*/) {
        attackers[squares.index_of(cell)] += blocker ? 0 : 1;
        if (squares[cell] == empty) {
            return true;
        }
        if (is_king(squares[cell]) && are_enemies(piece, squares[cell])) {
            auto& attacks = blocker ? evidence.near_misses : evidence.checks;
            attacks.push_back({ray.origin, cell, blocker});
            return false;
        }
        return !std::exchange(blocker, cell).has_value();
    });
}

std::string summarize(const Squares& squares, const Evidence& evidence) {
    if (!evidence.checks.empty()) {
        const Attack& first = evidence.checks.front();
        const std::size_t more = evidence.checks.size() - 1;
        return phrase(
            "The ", piece_name(squares, first.from), " checks the ",
            piece_name(squares, first.king), '.',
            more == 0 ? "" : phrase(" The board holds ", counted(more, "more check"), '.'));
    }

    for (const Attack& miss : evidence.near_misses) {
        if (miss.blocker) {
            return phrase("No king is in check: the ", piece_name(squares, *miss.blocker),
                          " blocks the ", piece_name(squares, miss.from), '.');
        }
    }
    return "No king is in check: no piece attacks the square that an enemy king stands on.";
}

}  // namespace

Evidence explain(const Position& position, Focus /*focus*/) {
    const Squares& squares = position.squares;
    Evidence evidence;
    evidence.white_attackers.resize(squares.values().size());
    evidence.black_attackers.resize(squares.values().size());

    for (const Cell cell : squares.cells()) {
        const Movement movement = movement_of(squares[cell]);
        for (const Direction direction : movement.directions) {
            follow(squares, {cell, direction, movement.reach}, evidence);
        }
    }
    evidence.summary = summarize(squares, evidence);
    return evidence;
}

}  // namespace jumpboard::check_the_check
