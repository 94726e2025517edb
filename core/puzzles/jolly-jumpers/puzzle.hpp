// UVa 10038: are the differences of neighbours exactly 1 to n-1?
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace jumpboard::jolly_jumpers {

// ---- The case and its answer

struct Numbers {
    std::vector<std::int64_t> values;

    bool operator==(const Numbers&) const = default;

    static void fields(auto& self, auto& field) { field("values", self.values); }
};

/// |a - b|. It is unsigned because two signed 64-bit numbers can be 2^64 - 1 apart.
constexpr std::uint64_t difference(std::int64_t a, std::int64_t b) {
    const std::uint64_t gap = static_cast<std::uint64_t>(a) - static_cast<std::uint64_t>(b);
    return a < b ? 0 - gap : gap;
}

/// A jump is a pair of neighbours. Jump i leads from number i to number i + 1.
struct Answer {
    std::vector<int> first_jumps;  ///< for each difference from 1, the first jump to have it, or -1
    std::optional<int> bad_jump;   ///< the first that is out of range or a repeat; none if jolly
};

inline constexpr int max_length = 3000;

struct Judge : jumpboard::Judge {
    std::int64_t max_value = 0;
    int max_lines = std::numeric_limits<int>::max();
};

// ---- The steps that Watch shows

enum class Event : std::uint8_t {
    // The method of lists.
    pair_up,     ///< the differences are asked for
    tail,        ///< the list is laid beside its tail
    difference,  ///< of the numbers at `place` and the next
    differences,
    sorted,
    check,
    match,  ///< the difference at `place` is `place` + 1; it came from `jump`
    mismatch,
    returned,  ///< the result comes back to the step that asked for it

    // The table of flags.
    cleared,
    flagged,   ///< the difference of `jump` is new, and its flag is set
    rejected,  ///< it is out of range, or its flag was set already
    not_jolly,

    jolly,
};

constexpr auto names_of(Event /*unused*/) {
    return std::array{"pairUp",  "tail",     "difference", "differences", "sorted",
                      "check",   "match",    "mismatch",   "returned",    "cleared",
                      "flagged", "rejected", "notJolly",   "jolly"};
}

struct Step {
    Event event = Event::jolly;
    int place = 0;
    int jump = 0;
    std::uint64_t size = 0;

    bool operator==(const Step&) const = default;

    static void fields(auto& self, auto& field) {
        field("event", self.event);
        field("place", self.place);
        field("jump", self.jump);
        field("size", self.size);
    }
};

using Unwatched = Listener<Step>;

// ---- Evidence and edits

struct Evidence {
    std::string summary;
    bool jolly = true;
    std::vector<int> slots;        ///< for each jump, its difference, or 0 if that is out of range
    std::vector<int> first_jumps;  ///< for each slot from 1, the first jump to fill it, or -1

    static void fields(auto& self, auto& field) {
        field("summary", self.summary);
        field("jolly", self.jolly);
        field("slots", self.slots);
        field("firstJumps", self.first_jumps);
    }
};

/// A typed number as a sequence of one, or a refusal that says what is wrong with it.
Numbers parse_number(const std::string& typed);

// ---- The game: put shuffled numbers into a jolly order

/// The same numbers in an order that is not jolly, and the same one for everyone. Refuses numbers
/// that make no game.
Numbers scramble(const Numbers& numbers);

struct Standing {
    Evidence evidence;

    /// A jolly order that keeps as much as it can of the start of the present one.
    Numbers solution;

    static void fields(auto& self, auto& field) {
        field("evidence", self.evidence);
        field("solution", self.solution);
    }
};

Standing assess(const Numbers& numbers);

// ---- What the puzzle supplies

struct Puzzle {
    using Case = Numbers;
    using Answer = jolly_jumpers::Answer;

    static constexpr About about = {
        .id = "jolly-jumpers",
        .title = "Jolly Jumpers",
    };
    static constexpr std::array judges = {
        // UVa bounds no value, but past 10^9 right solutions that use `int` could overflow.
        Judge{{"UVa 10038", "uva10038 10038", Site::uva}, 1'000'000'000},
        Judge{{"Kattis", "jollyjumpers", Site::kattis}, 300'000, 10},
    };

    // solver.hpp
    inline static Answer solve(const Numbers& numbers);

    // format.cpp
    static void read(Reader& reader, const Judge& judge, Cases<Numbers>& cases);
    static void print(const Numbers& numbers, const Answer& answer, Writer& output);
    static void write(const Numbers& numbers, Writer& writer);
    static Resemblance detect(std::string_view start);
    static std::optional<Repair> repair(std::string_view text);

    // fast.cpp
    static std::optional<std::string> solve_clean_file(std::string_view text);

    // explain.cpp
    static Outcome outcome(const Answer& answer);
    static Evidence explain(const Numbers& numbers, const Answer& answer, Focus focus);
    static Review review(const Numbers& numbers, const Answer& answer,
                         const Comparison& comparison);
    static Numbers new_case();

    // lesson.cpp
    static Trace<Step> trace(const Numbers& numbers, int method);
    static std::vector<WrongProgram<Numbers, Step>> wrong_programs();

    // hunt.cpp
    static std::vector<Trap<Numbers>> traps();
    static std::vector<Numbers> generate(Random& random, Kind kind, const Judge& judge);
    static std::optional<std::string_view> make_ordinary(Numbers& numbers);
    static void shrink(const Numbers& numbers, Variants<Numbers>& variants);

    // mistakes.cpp
    static std::vector<WrongSolver<Numbers>> wrong_solvers();

    // play.cpp
    static Numbers deal(Random& random, Level level);

    static void actions(auto& offer) {
        offer("parseNumber", &parse_number);
        offer("scramble", &scramble);
        offer("assess", &assess);
    }
};

}  // namespace jumpboard::jolly_jumpers
