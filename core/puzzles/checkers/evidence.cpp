#include "puzzles/checkers/evidence.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/checkers/jump_graph.hpp"
#include "puzzles/checkers/solver.hpp"

namespace jumpboard::checkers {
namespace {

/// The king whose class covers most checkers; within it, the first that has a jump.
Cell most_promising(const Squares& squares, const std::vector<Cell>& kings) {
    std::array<int, class_count> edges_of_class{};
    edges_of_class.fill(-1);
    return std::ranges::max(kings, {}, [&](Cell candidate) {
        int& edges = edges_of_class[class_of(candidate)];
        if (edges < 0) {
            edges = survey_class(squares, candidate).edges;
        }
        return std::pair(edges, degree(squares, candidate) > 0);
    });
}

std::vector<Cell> checkers_without_a_jump(Squares squares, const std::vector<int>& ends) {
    for (std::size_t end = 0; end < ends.size(); end += 2) {
        squares[between(squares.cell_at(ends[end]), squares.cell_at(ends[end + 1]))] = empty;
    }
    return find_pieces(squares, checker);
}

std::vector<Cell> checkers_not_connected(Squares squares, Cell start) {
    for (std::vector<Cell> waiting = {start}; !waiting.empty();) {
        const Cell here = waiting.back();
        waiting.pop_back();
        for (const Direction direction : jump_directions) {
            if (has_edge(squares, here, direction)) {
                squares[here + direction] = empty;
                waiting.push_back(landing(here, direction));
            }
        }
    }
    return find_pieces(squares, checker);
}

std::vector<Cell> squares_with_a_jump(const Squares& squares, Cell member) {
    std::vector<Cell> found;
    for_each_vertex(squares, member, [&](Cell vertex) {
        if (degree(squares, vertex) > 0) {
            found.push_back(vertex);
        }
    });
    return found;
}

struct Finding {
    Reason reason;
    std::vector<Cell> marked;
    std::string sentence;
};

std::string and_others(const std::vector<Cell>& cells) {
    return cells.size() == 1 ? "" : phrase(", nor ", counted(cells.size() - 1, "other"));
}

Finding find_obstacle(const Squares& squares, Cell mover, const std::vector<int>& jumps) {
    const std::string the_king = phrase("The king on ", name_of(mover));
    const std::string cannot_win = the_king + " cannot win: ";

    if (auto lost = checkers_without_a_jump(squares, jumps); !lost.empty()) {
        return {Reason::out_of_reach, lost,
                phrase(the_king, " can never jump the checker on ", name_of(lost.front()),
                       and_others(lost), ": no jump over it joins two squares that this king ",
                       "could land on.")};
    }

    Survey survey = survey_class(squares, mover);
    std::erase(survey.kings, mover);
    if (!survey.kings.empty()) {
        return {Reason::king_in_the_way, survey.kings,
                phrase(cannot_win, "the king on ", name_of(survey.kings.front()),
                       " stands on a square that it would have to land on.")};
    }

    const Cell connected = degree(squares, mover) > 0 ? mover : squares.cell_at(jumps.front());
    if (auto apart = checkers_not_connected(squares, connected); !apart.empty()) {
        return {Reason::separate_groups, apart,
                phrase(cannot_win, "the checkers form separate groups, and no jump leads from ",
                       name_of(connected), " to the checker on ", name_of(apart.front()), '.')};
    }

    if (survey.odd.size() > 2) {
        return {Reason::odd_squares, survey.odd,
                phrase(cannot_win, survey.odd.size(), " squares have an odd number of jumps. ",
                       "A chain can have only two such squares, its start and its end.")};
    }
    if (survey.odd.size() == 2) {
        return {Reason::wrong_start, survey.odd,
                phrase(cannot_win, "a chain over all the checkers must start on ",
                       name_of(survey.odd[0]), " or ", name_of(survey.odd[1]), '.')};
    }
    return {Reason::wrong_start, squares_with_a_jump(squares, mover),
            phrase(cannot_win, "the checkers form a loop, and it does not stand on that loop.")};
}

std::string describe_win(Cell start, std::size_t checkers) {
    if (checkers == 0) {
        return phrase("There is no checker to take, so the king on ", name_of(start),
                      " stays put.");
    }
    std::string taken = phrase("all ", checkers, " checkers");
    if (checkers <= 2) {
        taken = checkers == 1 ? "the only checker" : "both checkers";
    }
    return phrase("The king on ", name_of(start), " takes ", taken, '.');
}

}  // namespace

Evidence explain(const Board& board, Focus focus) {
    const Squares& squares = board.squares;
    if (std::optional<Chain> chain = find_chain(squares)) {
        return {describe_win(squares.cell_at(chain->front()), chain->size() - 1), *chain};
    }

    const std::vector<Cell> kings = find_pieces(squares, king);
    if (kings.empty()) {
        return {.summary = "There is no king to make the jumps.", .obstacle = Obstacle{}};
    }

    const Cell picked = squares.cell_at(focus.value_or(-1));
    const bool is_king = squares.contains(picked) && squares[picked] == king;
    const Cell mover = is_king ? picked : most_promising(squares, kings);

    Obstacle obstacle{.king = squares.index_of(mover), .jumps = list_jumps(squares, mover)};
    const Finding finding = find_obstacle(squares, mover, obstacle.jumps);
    obstacle.reason = finding.reason;
    for (const Cell cell : finding.marked) {
        obstacle.marked.push_back(squares.index_of(cell));
    }
    return {.summary = finding.sentence, .obstacle = std::move(obstacle)};
}

}  // namespace jumpboard::checkers
