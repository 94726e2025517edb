// Forsyth-Edwards Notation: a position on one line, as chess programs exchange them.
#pragma once

#include <string>
#include <string_view>

#include "puzzles/check-the-check/position.hpp"

namespace jumpboard::check_the_check {

inline bool is_fen(std::string_view line) {
    return is_one_of('/', line);
}

/// Reads where the pieces stand. The fields after that do not affect who is in check.
void read_fen(std::string_view line, Position& position);

/// All six fields. A side that is in check is given the move, as other programs require.
std::string to_fen(const Position& position);

}  // namespace jumpboard::check_the_check
