// UVa 10082: undo typing that was one key too far to the right.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "grid/cell.hpp"
#include "puzzle/puzzle.hpp"

namespace jumpboard::wertyu {

// ---- The case, which is one line. Its answer is the line that was meant.

inline constexpr std::array<std::string_view, 4> key_rows = {
    "`1234567890-=",
    "QWERTYUIOP[]\\",
    "ASDFGHJKL;'",
    "ZXCVBNM,./",
};

/// Where a character's key is, in either case.
constexpr std::optional<Cell> find_key(char character) {
    for (int row = 0; row < std::ssize(key_rows); ++row) {
        const std::size_t column = key_rows[row].find(to_upper(character));
        if (column != std::string_view::npos) {
            return Cell{row, static_cast<int>(column)};
        }
    }
    return std::nullopt;
}

/// The key that was meant when `struck` was hit. A character with no key to its left stays itself.
constexpr char left_of(char struck) {
    const std::optional<Cell> key = find_key(struck);
    return key && key->column > 0 ? key_rows[key->row][key->column - 1] : struck;
}

struct Typed {
    std::string line;

    bool operator==(const Typed&) const = default;

    static void fields(auto& self, auto& field) { field("line", self.line); }
};

/// Whether the judge may send this character: a space, or a key that has a left neighbour.
constexpr bool is_legal(char character) {
    return character == ' ' || std::ranges::any_of(key_rows, [&](std::string_view row) {
               return is_one_of(character, row.substr(1));
           });
}

bool is_typed_line(std::string_view line);

/// The statement has only capitals, and so has the solver. This puts a line that it has decoded
/// into the case of the line that was typed.
std::string in_typed_case(std::string meant, std::string_view typed);

struct Judge : jumpboard::Judge {
    std::size_t max_characters = std::numeric_limits<std::size_t>::max();  ///< in a file
};

// ---- The steps that Watch shows

enum class Event : std::uint8_t {
    build,
    stored,  ///< the table learns what lies to the left of `key`
    built,
    shifted,
    unchanged,
    done,
};

constexpr auto names_of(Event /*unused*/) {
    return std::array{"build", "stored", "built", "shifted", "unchanged", "done"};
}

struct Step {
    Event event = Event::unchanged;
    Cell key;        ///< the one that was stored or struck
    int offset = 0;  ///< of the byte that was looked up

    bool operator==(const Step&) const = default;

    static void fields(auto& self, auto& field) {
        field("event", self.event);
        field("key", self.key);
        field("offset", self.offset);
    }
};

using Unwatched = Listener<Step>;

// ---- Evidence and edits

struct Evidence {
    std::string summary;
    Strings keyboard;   ///< its rows
    std::string meant;  ///< the whole line

    static void fields(auto& self, auto& field) {
        field("summary", self.summary);
        field("keyboard", self.keyboard);
        field("meant", self.meant);
    }
};

/// What the hands type, one key too far right, for a plain line. Refuses a character that the
/// judge's input could never decode to.
Typed garble(const std::string& plain);

struct Rewording {
    Typed typed;
    std::string plain;  ///< what the line should say

    static void fields(auto& self, auto& field) {
        field("typed", self.typed);
        field("plain", self.plain);
    }
};

struct Reworded : Typed {
    std::optional<std::string> warning;  ///< why the line will not say exactly that

    static void fields(auto& self, auto& field) {
        Typed::fields(self, field);
        field("warning", self.warning);
    }
};

/// Garbles only the part of the plain text that has changed: garbling it all would turn a struck
/// Q, which is passed on as Q, into W. Keeps lower case, and characters that have no key.
Reworded reword(const Rewording& rewording);

// ---- The game: type what was meant, one key at a time

struct Turn {
    Typed typed;
    std::string read;                ///< the start of what was meant, as far as the player has come
    std::optional<std::string> key;  ///< what the player says comes next, in either case

    static void fields(auto& self, auto& field) {
        field("typed", self.typed);
        field("read", self.read);
        field("key", self.key);
    }
};

struct Standing {
    std::string read;                 ///< spaces are filled in for the player
    std::optional<std::string> next;  ///< the key to press; null once the game is won

    static void fields(auto& self, auto& field) {
        field("read", self.read);
        field("next", self.next);
    }
};

/// Refuses a wrong key.
Standing assess(const Turn& turn);

// ---- What the puzzle supplies

struct Puzzle {
    using Case = Typed;
    using Answer = std::string;

    static constexpr About about = {
        .id = "wertyu",
        .title = "WERTYU",
        .is_data = is_typed_line,
        .signs_are_data = true,
    };
    static constexpr std::array judges = {
        Judge{{"UVa 10082", "uva10082 10082", Site::uva}},
        Judge{{"POJ 2538", "poj2538 2538"}},
        // Kattis calls the problem "wertyu" too, but the plain id means UVa.
        Judge{{"Kattis", "kattis-wertyu", Site::kattis}, 10'000},
    };

    // format.cpp
    static Answer solve(const Typed& typed);
    static void read(Reader& reader, const Judge& judge, Cases<Typed>& cases);
    static void print(const Typed& typed, const Answer& answer, Writer& output);
    static void write(const Typed& typed, Writer& writer);
    static Resemblance detect(std::string_view start);

    // fast.cpp
    static Answer fast_solve(const Typed& typed);
    static std::optional<std::string> solve_clean_file(std::string_view text);

    // explain.cpp
    static Outcome outcome(const Answer& answer);
    static Evidence explain(const Typed& typed, const Answer& answer, Focus focus);
    static Review review(const Typed& typed, const Answer& answer, const Comparison& comparison);
    static Typed new_case();

    // lesson.cpp
    static Trace<Step> trace(const Typed& typed, int method);
    static std::vector<WrongProgram<Typed, Step>> wrong_programs();

    // hunt.cpp
    static std::vector<Trap<Typed>> traps();
    static std::vector<Typed> generate(Random& random, Kind kind, const Judge& judge);
    static std::optional<std::string_view> make_ordinary(Typed& typed);
    static void shrink(const Typed& typed, Variants<Typed>& variants);

    // mistakes.cpp
    static std::vector<WrongSolver<Typed>> wrong_solvers();

    // play.cpp
    static Typed deal(Random& random, Level level);

    static void actions(auto& offer) {
        offer("reword", &reword);
        offer("assess", &assess);
    }
};

}  // namespace jumpboard::wertyu
