// The judge's text: boards of 8 rows with a blank line after each, then a board of dots.
#pragma once

#include <array>

#include "judge/puzzle.hpp"
#include "puzzles/check-the-check/position.hpp"

namespace jumpboard::check_the_check {

inline constexpr std::array judges = {Judge{"UVa 10196", "uva10196 10196"}};

inline constexpr std::string_view closing_board =
    "........\n........\n........\n........\n........\n........\n........\n........\n";

void read(Reader& reader, const Judge& judge, Sink<Position>& sink);
void print(const Position& position, Writer& writer);
Likeness detect(std::string_view start);

}  // namespace jumpboard::check_the_check
