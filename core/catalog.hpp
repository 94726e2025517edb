// The one list of puzzles.
#pragma once

#include "puzzles/check-the-check/puzzle.hpp"
#include "puzzles/checkers/puzzle.hpp"
#include "puzzles/crypt-kicker/puzzle.hpp"
#include "puzzles/jolly-jumpers/puzzle.hpp"
#include "puzzles/waldorf/puzzle.hpp"
#include "puzzles/wertyu/puzzle.hpp"

namespace jumpboard {

template <PuzzleRules... Puzzles>
struct PuzzleList {};

using AllPuzzles = PuzzleList<checkers::Puzzle, check_the_check::Puzzle, jolly_jumpers::Puzzle,
                              wertyu::Puzzle, waldorf::Puzzle, crypt_kicker::Puzzle>;

}  // namespace jumpboard
