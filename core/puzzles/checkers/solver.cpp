#include "puzzles/checkers/solver.hpp"

#include <algorithm>
#include <array>

#include "puzzles/checkers/jump_graph.hpp"

namespace jumpboard::checkers {
namespace {

/// Hierholzer's walk. Jump on while a jump is left; when stuck, that square is the last of the
/// chain that remains, so record it and step back. Loops met on the way back get spliced in.
/// The path is a vector rather than the call stack, since it can be millions of jumps long.
Chain walk_trail(Squares squares, Cell start) {
    squares[start] = empty;
    std::vector<Cell> path = {start};
    Chain chain;

    while (!path.empty()) {
        const Cell here = path.back();
        const auto direction = std::ranges::find_if(
            jump_directions, [&](Direction way) { return can_jump(squares, here, way); });

        if (direction != jump_directions.end()) {
            squares[here + *direction] = empty;
            path.push_back(landing(here, *direction));
        } else {
            chain.push_back(squares.index_of(here));
            path.pop_back();
        }
    }

    std::ranges::reverse(chain);
    return chain;
}

/// The winning chain within the class of `member`, if there is one.
std::optional<Chain> chain_in_class(const Squares& squares, Cell member, int checkers) {
    const Survey survey = survey_class(squares, member);

    // Every checker must be an edge, and a second king on an edge would block that jump.
    if (survey.edges != checkers || survey.kings.size() != 1) {
        return std::nullopt;
    }

    // A trail leaves each square as often as it arrives, but for its first square and its last.
    const Cell start = survey.kings.front();
    const bool starts_at_an_end = survey.odd.size() == 2 && degree(squares, start) % 2 == 1;
    if (!survey.odd.empty() && !starts_at_an_end) {
        return std::nullopt;
    }

    // The walk takes every checker that is connected to the start, and no other.
    Chain chain = walk_trail(squares, start);
    if (std::ssize(chain) != checkers + 1) {
        return std::nullopt;
    }
    return chain;
}

}  // namespace

std::optional<Chain> find_chain(const Squares& squares) {
    const int checkers = count_pieces(squares, checker);
    const std::string_view all = as_text(squares.values());
    std::array<bool, class_count> decided{};

    for (auto at = all.find(king); at != std::string_view::npos; at = all.find(king, at + 1)) {
        const Cell cell = squares.cell_at(static_cast<int>(at));
        if (checkers == 0) {
            return Chain{squares.index_of(cell)};
        }
        if (degree(squares, cell) == 0 || decided[class_of(cell)]) {
            continue;
        }

        decided[class_of(cell)] = true;
        if (auto chain = chain_in_class(squares, cell, checkers)) {
            return chain;
        }
    }
    return std::nullopt;
}

Outcome Solver::answer(const Board& board, AnswerSheet& sheet) {
    const std::optional<Chain> chain = find_chain(board.squares);
    if (!chain) {
        sheet.output << "impossible\n";
        return {"impossible", false};
    }
    for (const int square : *chain) {
        sheet.output << board.squares.cell_at(square) << '\n';
    }
    return {"winnable", true};
}

}  // namespace jumpboard::checkers
