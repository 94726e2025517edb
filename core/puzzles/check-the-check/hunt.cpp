// Inputs that find a program's mistakes: traps, a generator and a shrinker.
//
// A mistake in chess usually hides in one piece, one direction and one distance. So each tricky
// board sets up one attack, or one near miss, and a file holds many of them.
#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "puzzles/check-the-check/solver.hpp"

namespace jumpboard::check_the_check {
namespace {

constexpr std::array straight = {east, south, west, north};
constexpr std::array diagonal = {south_east, south_west, north_west, north_east};
constexpr std::array up_the_page = {north_west, north_east};
constexpr std::array down_the_page = {south_east, south_west};
constexpr auto knight_leaps = std::to_array<Direction>(
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}});

constexpr int whole_board = board_size - 1;
constexpr int rim_percent = 35;

struct Movement {
    std::span<const Direction> directions;
    int reach = 0;
};

/// Where a piece attacks, as a table to pick from when setting up a check.
constexpr Movement movement_of(char piece) {
    switch (to_lower(piece)) {
        case 'k':
            return {compass, 1};
        case 'q':
            return {compass, whole_board};
        case 'r':
            return {straight, whole_board};
        case 'b':
            return {diagonal, whole_board};
        case 'n':
            return {knight_leaps, 1};
        case 'p':
            return {side_of(piece) == Side::white ? up_the_page : down_the_page, 1};
        default:
            return {};
    }
}

std::vector<Position> boards(std::string_view fens) {
    std::vector<Position> positions;
    for (const std::string_view fen : split_at_spaces(fens)) {
        positions.push_back(read_fen(fen));
    }
    return positions;
}

/// A black king in the middle, with one white piece at each place that it can attack from.
std::vector<Position> from_every_side(char piece) {
    const Cell king = {3, 3};
    const Movement movement = movement_of(piece);
    std::vector<Position> positions;
    for (const Direction direction : movement.directions) {
        Squares squares(board_size, board_size, empty);
        squares[king] = 'k';
        squares[{7, 6}] = 'K';
        squares[king + (direction * std::min(movement.reach, 3))] = piece;
        positions.push_back({squares});
    }
    return positions;
}

char in_colour(char piece, bool white) {
    return white ? to_upper(piece) : to_lower(piece);
}

char random_piece(Random& random) {
    return random.pick(std::string_view("pnbrqPNBRQ"));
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
        const Cell king = random_cell(random, squares, rim_percent);
        squares[king] = in_colour('k', white_is_target);

        for (int aim = 0; aim < aims; ++aim) {
            aim_at(random, squares, king);
        }
        const char other_king = in_colour('k', !white_is_target);
        while (!is_one_of(other_king, as_text(squares.values()))) {
            put(squares, random_cell(random, squares, rim_percent), other_king);
        }
        for (int extra = 0; extra < extras; ++extra) {
            scatter(random, squares, random_piece(random));
        }

        const Checks checks = Puzzle::solve({squares});
        if (!(checks.on_white && checks.on_black) &&
            std::ranges::count(squares.values(), other_king) == 1) {
            return {squares};
        }
    }
}

}  // namespace

std::vector<Trap<Position>> Puzzle::traps() {
    return {
        {"which-way-pawns-go", "Which way pawns go",
         "White pawns attack up the page and black pawns down, on both diagonals.",
         boards("8/8/8/3k4/4P3/8/8/7K 8/8/8/3k4/2P5/8/8/7K k7/8/8/3p4/4K3/8/8/8 "
                "k7/8/8/5p2/4K3/8/8/8 8/8/4P3/3k4/8/8/8/7K k7/8/8/8/4K3/3p4/8/8")},
        {"a-pawn-straight-ahead", "A pawn straight ahead",
         "A pawn advances straight, but attacks only one square diagonally.",
         boards("8/8/8/3k4/3P4/8/8/7K 8/8/8/3k4/8/5P2/8/7K")},
        {"blockers", "Blockers", "Any piece of either colour stops a rook, a bishop or a queen.",
         boards("k7/8/8/P7/8/8/8/R6K k7/1p6/8/8/8/8/6B1/7K k7/8/8/8/K7/8/8/Q7")},
        {"the-wrong-piece-on-the-line", "The wrong piece on the line",
         "A rook gives no check along a diagonal, nor a bishop along a file.",
         boards("k7/8/8/3R4/8/8/8/B6K k7/8/8/B7/8/8/8/R6K")},
        {"knights-jump", "Knights jump", "Nothing blocks a knight.",
         boards("kp6/pp6/1N6/8/8/8/8/7K")},
        {"all-eight-leaps", "All eight leaps",
         "One slip in the table of knight moves hides until its square comes up.",
         from_every_side('N')},
        {"a-queen-from-every-side", "A queen from every side",
         "A queen attacks along all eight lines.", from_every_side('Q')},
        {"corner-to-corner", "Corner to corner",
         "A line can be seven squares long, and the first and last rows count.",
         boards("k7/8/8/8/8/8/8/K6B K6r/8/8/8/8/8/8/7k 7R/8/8/8/8/8/8/K6k")},
        {"no-wrapping", "No wrapping",
         "A line ends at the edge of the board, and does not go on in the next row.",
         boards("8/8/7R/k7/8/8/8/7K 8/7N/8/k7/8/8/8/7K 8/8/8/7k/8/P7/8/K7")},
        {"friendly-pieces", "Friendly pieces", "A king is never checked by its own side.",
         boards("k2r4/2n5/8/8/8/8/8/3Q3K")},
        {"fresh-for-each-board", "Fresh for each board",
         "A check must not be carried over from the board before.",
         boards("k7/8/8/8/8/8/8/R6K k7/8/8/8/8/8/8/7K")},
        {"empty-but-for-the-last-row", "Empty but for the last row",
         "The input ends only at a board with no piece at all.",
         boards("8/8/8/8/8/8/8/k1K5 8/8/8/8/8/8/8/k1R4K")},
    };
}

std::vector<Position> Puzzle::generate(Random& random, Kind kind, const Judge& /*judge*/) {
    // The statement sets no limit. Over a thousand boards overflow a small counter or array.
    constexpr std::array max_boards = {2, 12, 150, 1200};
    const int most = max_boards[static_cast<int>(kind)];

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

void Puzzle::shrink(const Position& position, Variants<Position>& variants) {
    std::vector<Cell> pieces;
    for (const Cell cell : position.squares.cells()) {
        if (position.squares[cell] != empty && !is_king(position.squares[cell])) {
            pieces.push_back(cell);
        }
    }

    variants.offer_chunks(static_cast<int>(pieces.size()), [&](int first, int count) {
        Position fewer = position;
        for (const Cell cell : std::span(pieces).subspan(first, count)) {
            fewer.squares[cell] = empty;
        }
        return is_empty(fewer) ? position : fewer;
    });
}

}  // namespace jumpboard::check_the_check
