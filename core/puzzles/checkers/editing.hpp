// The edits that need to know the rules.
#pragma once

#include <string>

#include <vector>

#include "puzzles/checkers/board.hpp"

namespace jumpboard::checkers {

Board starter();

struct Resize {
    Board board;
    int size = 0;

    static void fields(auto& self, auto& field) {
        field("board", self.board);
        field("size", self.size);
    }
};

/// Grows or crops the board at its bottom and right.
Board resize(const Resize& request);

struct Placing {
    Board board;
    Cell square;
    std::string piece;  ///< a king, a checker, or an empty square

    static void fields(auto& self, auto& field) {
        field("board", self.board);
        field("square", self.square);
        field("piece", self.piece);
    }
};

Board place(const Placing& request);

struct Jump {
    Board board;
    Cell from;
    Cell to;

    static void fields(auto& self, auto& field) {
        field("board", self.board);
        field("from", self.from);
        field("to", self.to);
    }
};

/// Lays down the checker that makes this jump possible, or refuses with the reason.
Board lay_jump(const Jump& request);

}  // namespace jumpboard::checkers
