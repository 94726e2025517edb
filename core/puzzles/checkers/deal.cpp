// A level is the chance that random play wins. Boards are drawn until one has the right chance.
#include <array>

#include "puzzles/checkers/game.hpp"
#include "puzzles/checkers/jump_graph.hpp"
#include "puzzles/checkers/layouts.hpp"

namespace jumpboard::checkers {
namespace {

struct Recipe {
    int size;
    int fewest_checkers;
    int most_checkers;
    int decoys;
    double least_chance;
    double most_chance;
};

// The levels are at least 25%, 5% to 20%, and at most 4%. Aiming well inside those bounds leaves
// room for the error of an estimate.
constexpr std::array<Recipe, 3> recipes = {{
    {8, 4, 7, 1, 0.32, 0.70},
    {12, 10, 14, 2, 0.08, 0.16},
    {16, 18, 26, 5, 0.00, 0.02},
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

/// Adds kings that have a jump of their own, and stand in the winner's way nowhere.
void add_tempting_kings(Random& random, Squares& squares, Cell winner, int count) {
    for (int tries = 0; count > 0 && tries < 200; ++tries) {
        const Cell cell = random_playable(random, squares.rows());
        const auto has_jump = [&](Direction direction) {
            return can_jump(squares, cell, direction);
        };
        if (squares[cell] == empty && class_of(cell) != class_of(winner) &&
            std::ranges::any_of(jump_directions, has_jump)) {
            squares[cell] = king;
            --count;
        }
    }
}

}  // namespace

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

Board deal(Random& random, Level level) {
    const Recipe& recipe = recipes[static_cast<int>(level)];
    while (true) {
        Board board = empty_board(recipe.size);
        const Cell start = random_playable(random, recipe.size);
        lay_random_chain(random, board.squares, start,
                         random.between(recipe.fewest_checkers, recipe.most_checkers));
        if (count_pieces(board.squares, checker) < recipe.fewest_checkers) {
            continue;
        }
        board.squares[start] = king;
        add_tempting_kings(random, board.squares, start, recipe.decoys);

        const auto fits_level = [&](int games) {
            const double chance = chance_of_random_win(board.squares, random, games);
            return chance >= recipe.least_chance && chance <= recipe.most_chance;
        };
        if (fits_level(150) && fits_level(3000)) {
            return board;
        }
    }
}

}  // namespace jumpboard::checkers
