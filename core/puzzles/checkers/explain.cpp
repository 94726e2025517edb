// What the page says and draws about an answer, and the edits that need the rules.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "puzzles/checkers/solver.hpp"
#include "text/diagnostic.hpp"

namespace jumpboard::checkers {
namespace {

/// The two ends of each edge of a class, pair by pair, as `Squares::index_of` numbers.
std::vector<int> list_jumps(const Squares& squares, Cell member) {
    std::vector<int> ends;
    for_each_vertex(squares, member, [&](Cell vertex) {
        for (const Direction downward : {south_west, south_east}) {
            if (has_edge(squares, vertex, downward)) {
                ends.push_back(squares.index_of(vertex));
                ends.push_back(squares.index_of(landing(vertex, downward)));
            }
        }
    });
    return ends;
}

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
    return cells.size() == 1 ? "" : concat(", nor ", count_of(cells.size() - 1, "other"));
}

Finding find_obstacle(const Squares& squares, Cell mover, const std::vector<int>& jumps) {
    const std::string the_king = concat("The king on ", name_of(mover));
    const std::string cannot_win = the_king + " cannot win: ";

    if (auto lost = checkers_without_a_jump(squares, jumps); !lost.empty()) {
        return {Reason::out_of_reach, lost,
                concat(the_king, " can never jump the checker on ", name_of(lost.front()),
                       and_others(lost), ": no jump over it joins two squares that this king ",
                       "could land on.")};
    }

    Survey survey = survey_class(squares, mover);
    std::erase(survey.kings, mover);
    if (!survey.kings.empty()) {
        return {Reason::king_in_the_way, survey.kings,
                concat(cannot_win, "the king on ", name_of(survey.kings.front()),
                       " stands on a square that it would have to land on.")};
    }

    const Cell connected = degree(squares, mover) > 0 ? mover : squares.cell_at(jumps.front());
    if (auto apart = checkers_not_connected(squares, connected); !apart.empty()) {
        return {Reason::separate_groups, apart,
                concat(cannot_win, "the checkers form separate groups, and no jump leads from ",
                       name_of(connected), " to the checker on ", name_of(apart.front()), '.')};
    }

    if (survey.odd.size() > 2) {
        return {Reason::odd_squares, survey.odd,
                concat(cannot_win, survey.odd.size(), " squares have an odd number of jumps. ",
                       "A chain can have only two such squares, its start and its end.")};
    }
    if (survey.odd.size() == 2) {
        return {Reason::wrong_start, survey.odd,
                concat(cannot_win, "a chain over all the checkers must start on ",
                       name_of(survey.odd[0]), " or ", name_of(survey.odd[1]), '.')};
    }
    return {Reason::wrong_start, squares_with_a_jump(squares, mover),
            concat(cannot_win, "the checkers form a loop, and it does not stand on that loop.")};
}

std::string describe_win(Cell start, std::size_t checkers) {
    if (checkers == 0) {
        return concat("There is no checker to take, so the king on ", name_of(start),
                      " stays put.");
    }
    std::string taken = concat("all ", checkers, " checkers");
    if (checkers <= 2) {
        taken = checkers == 1 ? "the only checker" : "both checkers";
    }
    return concat("The king on ", name_of(start), " takes ", taken, '.');
}

/// Empty if the king may start here.
std::string start_fault(const Squares& squares, Cell start) {
    if (squares.contains(start) && squares[start] == king) {
        return {};
    }
    return concat("The chain starts on ", name_of(start), ", where no king stands.");
}

/// Plays the squares of `text` into `result`, and returns what stopped it; empty for a win.
std::string replay(Squares squares, std::string_view text, Review& result) {
    Cell here;
    for (int jump = 0; !is_all_blank(text); ++jump) {
        std::string_view ahead = text;
        const std::optional<Cell> next = take_square(text);
        result.wrong_line = jump;
        result.squares.push_back(next);
        if (!next) {
            return concat("Found ", quoted(take_nonblank_line(ahead)),
                          ", but expected a row and a column.");
        }

        if (jump == 0) {
            if (std::string fault = start_fault(squares, *next); !fault.empty()) {
                return fault;
            }
            squares[*next] = empty;
        } else if (const std::string fault = jump_fault(squares, here, *next); !fault.empty()) {
            return concat("Jump ", jump, ", from ", name_of(here), " to ", name_of(*next), ", ",
                          fault, '.');
        } else {
            squares[between(here, *next)] = empty;
        }
        here = *next;
    }

    result.wrong_line = static_cast<int>(result.squares.size());
    const std::vector<Cell> left = find_pieces(squares, checker);
    if (left.empty()) {
        return {};
    }
    return concat("The chain stops with ", count_of(left.size(), "checker"),
                  " still on the board, ", left.size() == 1 ? "on " : "the first on ",
                  name_of(left.front()), '.');
}

}  // namespace

Outcome Puzzle::outcome(const Answer& answer) {
    return {answer ? "winnable" : "impossible", answer.has_value()};
}

/// `focus` is the square of the king to explain; by default, the one with the best prospects.
Evidence Puzzle::explain(const Board& board, const Answer& answer, Focus focus) {
    const Squares& squares = board.squares;
    const Cell picked = squares.cell_at(focus.value_or(-1));
    const bool is_king = squares.contains(picked) && squares[picked] == king;

    const bool picked_another = is_king && answer && answer->front() != focus;
    const Answer chain =
        picked_another ? chain_from(squares, picked, count_pieces(squares, checker), Unwatched())
                       : answer;
    if (chain) {
        return {describe_win(squares.cell_at(chain->front()), chain->size() - 1), *chain};
    }

    const std::vector<Cell> kings = find_pieces(squares, king);
    if (kings.empty()) {
        return {.summary = "There is no king to make the jumps.", .obstacle = Obstacle{}};
    }

    const Cell mover = is_king ? picked : most_promising(squares, kings);

    Obstacle obstacle{.king = squares.index_of(mover), .jumps = list_jumps(squares, mover)};
    const Finding finding = find_obstacle(squares, mover, obstacle.jumps);
    obstacle.reason = finding.reason;
    obstacle.marked = indexes_of(squares, finding.marked);
    return {.summary = finding.sentence, .obstacle = std::move(obstacle)};
}

/// Any legal chain is a right answer, so a user's chain is replayed rather than compared.
Review Puzzle::review(const Board& board, const Answer& answer, const Comparison& comparison) {
    std::string text;
    for (const std::string_view line : comparison.given) {
        text += concat(line, '\n');
    }

    const Evidence evidence = explain(board, answer, {});
    Review result{.reason = evidence.summary};
    if (std::string_view first = text; !take_square(first)) {
        return result;
    }

    result.reason = replay(board.squares, text, result);
    if (result.reason.empty()) {
        Writer chain;
        for (const std::optional<Cell>& square : result.squares) {
            chain << square.value_or(Cell{}) << '\n';
        }
        result.equivalent = std::move(chain).take();
        result.reason = "The chain is legal, but its numbers are not written plainly.";
        result.wrong_line = 0;
    } else if (evidence.obstacle) {
        result.reason += " The right answer is \"impossible\".";
    }
    return result;
}

Graph graph_of(const FromSquare& request) {
    const Squares& squares = request.board.squares;
    if (!squares.contains(request.square)) {
        refuse("That square is off the board.");
    }
    return {list_jumps(squares, request.square),
            indexes_of(squares, survey_class(squares, request.square).odd)};
}

Board Puzzle::new_case() {
    Board board = empty_board(8);
    board.squares[{5, 2}] = king;
    board.squares[{4, 3}] = checker;
    return board;
}

Board resize(const Resize& request) {
    if (request.size < 1 || request.size > max_squares_a_side) {
        refuse(concat("A board has 1 to ", max_squares_a_side, " squares a side."));
    }

    const Squares& old = request.board.squares;
    const int unused_parity = old[{0, 0}] == unused ? 0 : 1;
    Squares squares(request.size, request.size);
    for (const Cell cell : squares.cells()) {
        const char fresh = (cell.row + cell.column) % 2 == unused_parity ? unused : empty;
        squares[cell] = old.contains(cell) ? old[cell] : fresh;
    }
    return {squares};
}

Board place(const Placing& request) {
    Squares squares = request.board.squares;
    const char piece = request.piece.size() == 1 ? request.piece.front() : unused;
    if (!squares.contains(request.square) ||
        (piece != king && piece != checker && piece != empty)) {
        refuse("Only a king or a checker can be placed, and only on the board.");
    }
    if (squares[request.square] == unused) {
        refuse(concat("Square ", name_of(request.square),
                      " is never used: pieces stand on the dark squares."));
    }
    squares[request.square] = piece;
    return {squares};
}

Board lay_jump(const Jump& request) {
    Squares squares = request.board.squares;
    if (!squares.contains(request.from) || !squares.contains(request.to)) {
        refuse("A jump must stay on the board.");
    }

    const Direction step = request.to - request.from;
    if (std::abs(step.down) != 2 || std::abs(step.right) != 2) {
        refuse(
            concat("A jump from ", name_of(request.from), " goes two squares along a diagonal."));
    }

    const Cell over = between(request.from, request.to);
    if (squares[over] != empty) {
        refuse(concat("Square ", name_of(over), " is not free for a checker."));
    }
    if (squares[request.to] == checker) {
        refuse(concat("The king cannot land on ", name_of(request.to), ": a checker is there."));
    }
    squares[over] = checker;
    return {squares};
}

}  // namespace jumpboard::checkers
