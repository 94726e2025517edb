// The board as a graph.
//
// A jump changes row + column and row - column by 0 or 4, so it keeps both modulo 4. That splits
// the squares into classes, and a king never leaves its own. Of the two diagonals through a
// checker, at most one ends in a given class. So for one class, the squares are vertices, each
// checker is one edge or none, and taking every checker means walking every edge once.
#pragma once

#include <vector>

#include "puzzles/checkers/board.hpp"

namespace jumpboard::checkers {

inline constexpr int class_count = 16;

inline int class_of(Cell cell) {
    // Adding three columns is subtracting one, modulo 4, and never goes negative.
    const int sum = (cell.row + cell.column) % 4;
    const int difference = (cell.row + (3 * cell.column)) % 4;
    return (4 * sum) + difference;
}

/// Whether a checker is an edge from this square. A king on the far side is allowed, since it may
/// be the one that moves. A checker there is not, since this class can never take it.
inline bool has_edge(const Squares& squares, Cell from, Direction direction) {
    const Cell to = landing(from, direction);
    return squares.contains(to) && squares[from + direction] == checker &&
           squares[from] != checker && squares[to] != checker;
}

inline int degree(const Squares& squares, Cell vertex) {
    int edges = 0;
    for (const Direction direction : jump_directions) {
        edges += has_edge(squares, vertex, direction) ? 1 : 0;
    }
    return edges;
}

/// Visits the squares of one class in reading order: one square in eight.
void for_each_vertex(const Squares& squares, Cell member, auto&& visit) {
    for (int row = member.row % 2; row < squares.rows(); row += 2) {
        const int first_column = (member.column + member.row + (3 * row)) % 4;
        for (int column = first_column; column < squares.columns(); column += 4) {
            visit(Cell{row, column});
        }
    }
}

/// What one pass over a class of squares finds.
struct Survey {
    int edges = 0;
    std::vector<Cell> kings;  ///< those that have an edge
    std::vector<Cell> odd;    ///< the squares with an odd number of edges
};

inline Survey survey_class(const Squares& squares, Cell member) {
    Survey survey;
    int edge_ends = 0;
    for_each_vertex(squares, member, [&](Cell vertex) {
        const int edges = degree(squares, vertex);
        edge_ends += edges;
        if (edges % 2 == 1) {
            survey.odd.push_back(vertex);
        }
        if (edges > 0 && squares[vertex] == king) {
            survey.kings.push_back(vertex);
        }
    });
    survey.edges = edge_ends / 2;
    return survey;
}

}  // namespace jumpboard::checkers
