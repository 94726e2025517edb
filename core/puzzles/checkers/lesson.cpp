#include "puzzles/checkers/lesson.hpp"

#include "puzzles/checkers/jump_graph.hpp"
#include "puzzles/checkers/search.hpp"
#include "puzzles/checkers/solver.hpp"
#include "text/diagnostic.hpp"

namespace jumpboard::checkers {

Trace<Step> trace(const Board& board, int method) {
    const Squares& squares = board.squares;
    const auto algorithm = [&](Recorder<Step>& watch) {
        const std::optional<Chain> chain =
            method == 0 ? search(squares, watch) : find_chain(squares, watch);
        watch({chain ? Event::won : Event::impossible});
        Writer answer;
        print_answer(squares, chain, answer);
        return std::move(answer).take();
    };

    // The search recurses once a jump, so on a huge board it must stop before the stack does.
    const bool too_deep = method == 0 && count_pieces(squares, checker) > most_steps_kept;
    return too_deep ? Recorder<Step>::record(algorithm, most_steps_kept)
                    : Recorder<Step>::record(algorithm);
}

Graph graph_of(const FromSquare& request) {
    const Squares& squares = request.board.squares;
    if (!squares.contains(request.square)) {
        refuse("That square is off the board.");
    }
    Graph graph{.jumps = list_jumps(squares, request.square)};
    for (const Cell cell : survey_class(squares, request.square).odd) {
        graph.odd.push_back(squares.index_of(cell));
    }
    return graph;
}

}  // namespace jumpboard::checkers
