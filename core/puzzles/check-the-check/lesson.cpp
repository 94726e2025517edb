// The traces that Watch shows.
#include <string>
#include <vector>

#include "puzzle/recorder.hpp"
#include "puzzles/check-the-check/solver.hpp"

// Made from flaws.json by the build.
#include <flawed/check-the-check.hpp>

namespace jumpboard::check_the_check {
namespace {

struct Notation {
    static std::string of(Cell square) {
        if (square == nowhere) {
            return "nowhere";
        }
        return Bounds(board_size, board_size).contains(square) ? square_name(square) : "outside";
    }

    /// A direction is named for what it does to a square.
    static std::string of(Next next) {
        const Cell start;
        return next(start) == nowhere ? "never" : spelled_direction(next(start) - start);
    }

    static std::string of(Side side) { return side == Side::white ? "white" : "black"; }

    static std::string of(const Checks& checks) {
        return concat("{on_white: ", spelled<Notation>(checks.on_white),
                      ", on_black: ", spelled<Notation>(checks.on_black), '}');
    }
};

template <template <class> class Program>
Trace<Step> trace_scans(const Position& position) {
    Trace<Step> trace = record<Step, Notation>([&]<class Watcher>(Watcher watch) {
        return printed<Puzzle>(position, Program<Watcher>{position.squares, watch}.find_checks());
    });
    for (Step& step : trace.steps) {
        step.reach = slides(position.squares[step.from]) ? board_size - 1 : 1;
    }
    return trace;
}

}  // namespace

Trace<Step> Puzzle::trace(const Position& position, int /*method*/) {
    return trace_scans<Scanner>(position);
}

std::vector<WrongProgram<Position, Step>> Puzzle::wrong_programs() {
    return {
        {"pawns-reversed", trace_scans<flawed::pawns_reversed::Scanner>},
        {"pawns-one-way", trace_scans<flawed::pawns_one_way::Scanner>},
        {"pawns-ignored", trace_scans<flawed::pawns_ignored::Scanner>},
        {"knights-ignored", trace_scans<flawed::knights_ignored::Scanner>},
        {"sees-through-pieces", trace_scans<flawed::sees_through_pieces::Scanner>},
    };
}

}  // namespace jumpboard::check_the_check
