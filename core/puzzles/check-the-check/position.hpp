// The board and how its pieces attack. A piece is a set of directions and a reach.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "grid/grid.hpp"
#include "text/ascii.hpp"

namespace jumpboard::check_the_check {

inline constexpr int board_size = 8;
inline constexpr int square_count = board_size * board_size;
inline constexpr char empty = '.';
inline constexpr std::string_view piece_letters = "KQRBNPkqrbnp";

using Squares = Grid<char>;

struct Position {
    Squares squares;

    bool operator==(const Position&) const = default;

    void validate() const;

    static void fields(auto& self, auto& field) { field("squares", self.squares); }
};

enum class Side : std::uint8_t { white, black };

constexpr Side side_of(char piece) {
    return is_upper(piece) ? Side::white : Side::black;
}

constexpr bool is_king(char piece) {
    return piece == 'K' || piece == 'k';
}

constexpr bool are_enemies(char piece, char other) {
    return piece != empty && other != empty && side_of(piece) != side_of(other);
}

inline constexpr std::array straight = {east, south, west, north};
inline constexpr std::array diagonal = {south_east, south_west, north_west, north_east};
inline constexpr std::array up_the_page = {north_west, north_east};
inline constexpr std::array down_the_page = {south_east, south_west};
inline constexpr auto knight_leaps = std::to_array<Direction>(
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}});

inline constexpr int whole_board = board_size - 1;

struct Movement {
    std::span<const Direction> directions;
    int reach = 0;
};

/// How a piece attacks, which for a pawn is not how it advances.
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

/// "e4"
std::string square_name(Cell cell);

/// "white bishop on f5"
std::string piece_name(const Squares& squares, Cell cell);

/// Such a board is no case: it ends the input.
inline bool is_empty(const Position& position) {
    return std::ranges::all_of(position.squares.values(),
                               [](char square) { return square == empty; });
}

}  // namespace jumpboard::check_the_check
