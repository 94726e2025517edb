// The one list of puzzles.
#pragma once

#include <variant>

#include "puzzles/check-the-check/solver.hpp"
#include "puzzles/checkers/solver.hpp"
#include "puzzles/crypt-kicker/solver.hpp"
#include "puzzles/jolly-jumpers/solver.hpp"
#include "puzzles/waldorf/solver.hpp"
#include "puzzles/wertyu/solver.hpp"

namespace jumpboard {

template <IsPuzzle... Puzzles>
struct PuzzleList {
    /// Holds any one of the puzzles, or a `Part` of any one.
    using Any = std::variant<Puzzles...>;
    template <template <class> class Part>
    using AnyOf = std::variant<Part<Puzzles>...>;

    static void for_each(const auto& visit) { (visit(Puzzles()), ...); }
};

#ifdef JUMPBOARD_STARTER
// A starter module has one puzzle: see `starter_operations`.
inline constexpr bool is_starter = true;
using Catalog = PuzzleList<JUMPBOARD_STARTER::Puzzle>;
#else
inline constexpr bool is_starter = false;
using Catalog = PuzzleList<checkers::Puzzle, check_the_check::Puzzle, jolly_jumpers::Puzzle,
                           wertyu::Puzzle, waldorf::Puzzle, crypt_kicker::Puzzle>;
#endif

}  // namespace jumpboard
