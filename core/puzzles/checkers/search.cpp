#include "puzzles/checkers/search.hpp"

namespace jumpboard::checkers {
namespace {

class Search {
public:
    Search(const Squares& squares, int checkers, int most_jumps)
        : squares_(squares), checkers_(checkers), most_jumps_(most_jumps) {}

    SearchResult run() {
        for (const Cell start : find_pieces(squares_, king)) {
            squares_[start] = empty;
            if (wins_from(start)) {
                return {chain_, jumps_tried_, true};
            }
            squares_[start] = king;
        }
        return {std::nullopt, jumps_tried_, jumps_tried_ < most_jumps_};
    }

private:
    bool wins_from(Cell here) {
        chain_.push_back(squares_.index_of(here));
        if (std::ssize(chain_) == checkers_ + 1) {
            return true;
        }

        for (const Direction direction : jump_directions) {
            if (jumps_tried_ < most_jumps_ && can_jump(squares_, here, direction)) {
                ++jumps_tried_;
                squares_[here + direction] = empty;
                if (wins_from(landing(here, direction))) {
                    return true;
                }
                squares_[here + direction] = checker;
            }
        }

        chain_.pop_back();
        return false;
    }

    Squares squares_;
    int checkers_;
    int most_jumps_;
    int jumps_tried_ = 0;
    Chain chain_;
};

}  // namespace

SearchResult search(const Squares& squares, int most_jumps) {
    return Search(squares, count_pieces(squares, checker), most_jumps).run();
}

bool is_quick_in_any_order(const Squares& squares) {
    // Asked for one checker more than there is, the search must try everything.
    return Search(squares, count_pieces(squares, checker) + 1, quick_search).run().finished;
}

}  // namespace jumpboard::checkers
