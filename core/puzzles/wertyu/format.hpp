// The judge's text: any number of typed lines. Each line is a case.
#pragma once

#include <array>
#include <cstddef>
#include <limits>

#include "judge/puzzle.hpp"
#include "puzzles/wertyu/keyboard.hpp"

namespace jumpboard::wertyu {

// Kattis calls the problem "wertyu" too, but the plain id means UVa.
inline constexpr std::array judges = {
    Judge{"UVa 10082", "uva10082 10082"},
    Judge{"POJ 2538", "poj2538 2538"},
    Judge{"Kattis", "kattis-wertyu"},
};

inline std::size_t most_characters(const Judge& judge) {
    return &judge == &judges[2] ? 10'000 : std::numeric_limits<std::size_t>::max();
}

bool is_typed_line(std::string_view line);

void read(Reader& reader, const Judge& judge, Sink<Typed>& sink);
void print(const Typed& typed, Writer& writer);
Likeness detect(std::string_view start);

}  // namespace jumpboard::wertyu
