#include "puzzles/checkers/search.hpp"

namespace jumpboard::checkers {
namespace {

bool wins_from(Squares& squares, Cell here, int left, Chain& chain, Recorder<Step>& watch) {
    chain.push_back(squares.index_of(here));
    if (left == 0) {
        return true;
    }

    for (const Direction direction : jump_directions) {
        if (can_jump(squares, here, direction)) {
            squares[here + direction] = empty;
            watch({Event::jump, landing(here, direction), left - 1});
            if (wins_from(squares, landing(here, direction), left - 1, chain, watch)) {
                return true;
            }
            squares[here + direction] = checker;
            watch({Event::take_back, landing(here, direction), left});
        }
    }

    chain.pop_back();
    return false;
}

std::optional<Chain> try_each_king(Squares squares, int checkers, Recorder<Step>& watch) {
    Chain chain;
    for (const Cell start : find_pieces(squares, king)) {
        watch({Event::try_king, start, checkers});
        squares[start] = empty;
        if (wins_from(squares, start, checkers, chain, watch)) {
            return chain;
        }
        squares[start] = king;
    }
    return std::nullopt;
}

bool ends_quickly(const Squares& squares, int checkers) {
    constexpr int most_steps = 400'000;
    const auto algorithm = [&](Recorder<Step>& watch) {
        try_each_king(squares, checkers, watch);
        return "";
    };
    return Recorder<Step>::record(algorithm, most_steps).finished;
}

}  // namespace

std::optional<Chain> search(const Squares& squares, Recorder<Step>& watch) {
    return try_each_king(squares, count_pieces(squares, checker), watch);
}

bool is_quick(const Squares& squares) {
    return ends_quickly(squares, count_pieces(squares, checker));
}

bool is_quick_in_any_order(const Squares& squares) {
    // Asked for one checker more than there is, the search must try everything.
    return ends_quickly(squares, count_pieces(squares, checker) + 1);
}

}  // namespace jumpboard::checkers
