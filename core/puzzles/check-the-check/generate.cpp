// A mistake in chess usually hides in one piece, one direction and one distance. So each tricky
// board sets up one attack, or one near miss, and a file holds many of them.
#include "puzzles/check-the-check/hunting.hpp"
#include "puzzles/check-the-check/solver.hpp"

namespace jumpboard::check_the_check {
namespace {

char in_colour(char piece, bool white) {
    return white ? to_upper(piece) : to_lower(piece);
}

char random_piece(Random& random) {
    return random.pick(std::string_view("pnbrqPNBRQ"));
}

/// Half of all coordinates are on the rim, where walks end and indexes wrap.
Cell random_square(Random& random) {
    const auto coordinate = [&] {
        return random.chance(35) ? (board_size - 1) * random.below(2) : random.below(board_size);
    };
    const int row = coordinate();
    return {row, coordinate()};
}

void put(Squares& squares, Cell cell, char piece) {
    if (squares.contains(cell) && squares[cell] == empty) {
        squares[cell] = piece;
    }
}

void scatter(Random& random, Squares& squares, char piece) {
    put(squares, squares.cell_at(random.below(square_count)), piece);
}

/// Aims a piece at the king along a line that some piece attacks along, usually its own.
void aim_at(Random& random, Squares& squares, Cell king) {
    const bool white = side_of(squares[king]) == Side::black;
    const bool is_enemy = random.chance(90);
    const char piece = in_colour(random_piece(random), is_enemy == white);
    const Movement movement = movement_of(random.chance(70) ? piece : random_piece(random));
    const Direction back = -random.pick(movement.directions);
    const int distance = random.between(1, movement.reach + (random.chance(10) ? 1 : 0));

    Cell from = king + (back * distance);
    if (!squares.contains(from) && random.chance(50)) {
        // Where a walk would come out if it ran on into the next row, or round the board.
        from = random.chance(50)
                   ? squares.cell_at((squares.index_of(from) + (4 * square_count)) % square_count)
                   : Cell{(from.row + 32) % board_size, (from.column + 32) % board_size};
    }
    put(squares, from, piece);

    if (distance > 1 && random.chance(35)) {
        const char blocker = random.chance(15) ? in_colour('k', white) : random_piece(random);
        put(squares, king + (back * random.between(1, distance - 1)), blocker);
    }
}

Position random_position(Random& random, int aims, int extras) {
    while (true) {
        Squares squares(board_size, board_size, empty);
        const bool white_is_target = random.chance(50);
        const Cell king = random_square(random);
        squares[king] = in_colour('k', white_is_target);

        for (int aim = 0; aim < aims; ++aim) {
            aim_at(random, squares, king);
        }
        const char other_king = in_colour('k', !white_is_target);
        while (!is_one_of(other_king, as_text(squares.values()))) {
            put(squares, random_square(random), other_king);
        }
        for (int extra = 0; extra < extras; ++extra) {
            scatter(random, squares, random_piece(random));
        }

        const Checks checks = find_checks(squares);
        if (!(checks.white && checks.black) &&
            std::ranges::count(squares.values(), other_king) == 1) {
            return {squares};
        }
    }
}

}  // namespace

std::vector<Position> generate(Random& random, Kind kind, const Judge& /*judge*/) {
    // The statement sets no limit. Over a thousand is enough for a counter or an array to give way.
    constexpr std::array most_boards = {2, 12, 150, 1200};
    const int most = most_boards[static_cast<int>(kind)];

    std::vector<Position> positions(kind == Kind::max ? most
                                                      : random.between((most + 1) / 2, most));
    for (Position& position : positions) {
        const bool crowded = kind == Kind::random || (kind != Kind::small && random.chance(25));
        const int aims = random.chance(70) ? 1 : random.between(0, 3);
        const int extras =
            crowded ? random.between(2, kind == Kind::max ? 60 : 30) : random.below(2);
        position = random_position(random, aims, extras);
    }
    return positions;
}

}  // namespace jumpboard::check_the_check
