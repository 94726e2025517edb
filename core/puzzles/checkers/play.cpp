// The game: dealing a board, and judging the moves so far.
//
// A level is the chance that random play wins. Boards are drawn until one has the right chance.
#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "puzzles/checkers/layouts.hpp"
#include "puzzles/checkers/solver.hpp"

namespace jumpboard::checkers {
namespace {

struct Recipe {
    int size;
    int min_checkers;
    int max_checkers;
    int decoys;
    double min_chance;
    double max_chance;
};

// The levels are at least 25%, 5% to 20%, and at most 4%. Aiming well inside those bounds leaves
// room for the error of an estimate. A board of more than 11 squares a side would not fit a finger
// on a phone.
constexpr std::array<Recipe, 3> recipes = {{
    {8, 4, 7, 1, 0.32, 0.70},
    {10, 8, 12, 2, 0.08, 0.16},
    {11, 13, 18, 5, 0.00, 0.028},
}};

struct Opening {
    Cell start;
    Direction direction;
};

bool random_game_wins(Squares squares, Opening opening, int checkers, Random& random) {
    Cell here = opening.start;
    squares[here] = empty;
    for (Direction direction = opening.direction;;) {
        squares[here + direction] = empty;
        here = landing(here, direction);
        --checkers;

        std::array<Direction, jump_directions.size()> open{};
        int count = 0;
        for (const Direction next : jump_directions) {
            if (can_jump(squares, here, next)) {
                open[count++] = next;
            }
        }
        if (count == 0) {
            return checkers == 0;
        }
        direction = open[random.below(count)];
    }
}

/// Adds kings that have a jump of their own but never block the winner.
void add_tempting_kings(Random& random, Squares& squares, Cell winner, int count) {
    for (int tries = 0; count > 0 && tries < 200; ++tries) {
        const Cell cell = random_playable(random, squares.rows());
        if (squares[cell] == empty && class_of(cell) != class_of(winner) &&
            first_jump(squares, cell)) {
            squares[cell] = king;
            --count;
        }
    }
}

/// The share of `games` that random play wins. The first jump is drawn evenly from all kings'
/// jumps, and each later one from that king's.
double chance_of_random_win(const Squares& squares, Random& random, int games) {
    std::vector<Opening> openings;
    for (const Cell start : find_pieces(squares, king)) {
        for (const Direction direction : jump_directions) {
            if (can_jump(squares, start, direction)) {
                openings.push_back({start, direction});
            }
        }
    }

    const int checkers = count_pieces(squares, checker);
    int wins = 0;
    for (int game = 0; game < games && !openings.empty(); ++game) {
        wins += random_game_wins(squares, random.pick(openings), checkers, random) ? 1 : 0;
    }
    return static_cast<double>(wins) / games;
}

std::optional<Chain> find_chain_from(const Squares& squares, Cell start) {
    return chain_from(squares, start, count_pieces(squares, checker), Unwatched());
}

/// The board after so many jumps, with the king on its latest square.
Squares after_jumps(const Moves& moves, int jumps) {
    Squares squares = moves.board.squares;
    const Cell start = moves.chain.front();
    if (!squares.contains(start) || squares[start] != king) {
        refuse("Pick a king to start with.");
    }

    squares[start] = empty;
    for (int jump = 1; jump <= jumps; ++jump) {
        const Cell from = moves.chain[jump - 1];
        const Cell to = moves.chain[jump];
        if (const std::string fault = jump_fault(squares, from, to); !fault.empty()) {
            refuse(concat("A jump to ", name_of(to), ' ', fault, '.'));
        }
        squares[between(from, to)] = empty;
    }
    squares[moves.chain[jumps]] = king;
    return squares;
}

/// The first jump after which the game cannot be won. A lost position stays lost, so binary search
/// finds it.
int first_lost(const Moves& moves) {
    int low = 0;
    int high = static_cast<int>(moves.chain.size()) - 1;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (find_chain_from(after_jumps(moves, middle), moves.chain[middle])) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

}  // namespace

Board Puzzle::deal(Random& random, Level level) {
    const Recipe& recipe = recipes[static_cast<int>(level)];
    while (true) {
        Board board = empty_board(recipe.size);
        const Cell start = random_playable(random, recipe.size);
        lay_random_chain(random, board.squares, start,
                         random.between(recipe.min_checkers, recipe.max_checkers));
        if (count_pieces(board.squares, checker) < recipe.min_checkers) {
            continue;
        }
        board.squares[start] = king;
        add_tempting_kings(random, board.squares, start, recipe.decoys);

        const auto fits_level = [&](int games) {
            const double chance = chance_of_random_win(board.squares, random, games);
            return chance >= recipe.min_chance && chance <= recipe.max_chance;
        };
        if (fits_level(150) && fits_level(3000)) {
            return board;
        }
    }
}

Standing assess(const Moves& moves) {
    if (moves.chain.empty()) {
        const Squares& squares = moves.board.squares;
        Standing standing{find_pieces(squares, king), count_pieces(squares, checker)};
        if (const std::optional<Chain> chain = Puzzle::solve(moves.board)) {
            standing.hint = squares.cell_at(chain->front());
        }
        return standing;
    }

    const Squares squares = after_jumps(moves, static_cast<int>(moves.chain.size()) - 1);
    const Cell here = moves.chain.back();
    Standing standing{.left = count_pieces(squares, checker)};
    standing.won = standing.left == 0;
    for (const Direction direction : jump_directions) {
        if (can_jump(squares, here, direction)) {
            standing.choices.push_back(landing(here, direction));
        }
    }

    const std::optional<Chain> rest = find_chain_from(squares, here);
    if (!rest) {
        standing.lost_at = first_lost(moves);
    } else if (rest->size() > 1) {
        standing.hint = squares.cell_at((*rest)[1]);
    }
    return standing;
}

std::vector<Cell> advance(const Press& press) {
    const Squares& squares = press.board.squares;
    // The king that is moving has left its square, and may land there again.
    const bool is_vacated = press.chain.size() > 1 && press.square == press.chain.front();
    if (squares.contains(press.square) && squares[press.square] == king && !is_vacated) {
        return {press.square};
    }
    Moves moves = {press.board, press.chain};
    moves.chain.push_back(press.square);
    after_jumps(moves, static_cast<int>(moves.chain.size()) - 1);  // refuses an illegal jump
    return moves.chain;
}

}  // namespace jumpboard::checkers
