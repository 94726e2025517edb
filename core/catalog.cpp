#include "catalog.hpp"

#include <array>

#include "catalog_entries.hpp"
#include "judge/adapter.hpp"

namespace jumpboard {
namespace {

template <class Puzzle>
constexpr Adapter<Puzzle> adapter{};

template <class... Puzzles>
constexpr auto entries_of(PuzzleList<Puzzles...> /*unused*/) {
    return std::array<const Entry*, sizeof...(Puzzles)>{&adapter<Puzzles>...};
}

constexpr auto entries = entries_of(AllPuzzles{});

}  // namespace

Catalog catalog() {
    return entries;
}

}  // namespace jumpboard
