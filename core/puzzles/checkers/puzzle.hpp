// USACO Checkers: one king takes every checker in one chain of jumps.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "puzzles/checkers/board.hpp"

namespace jumpboard::checkers {

// ---- The judges. The case is a Board, and its answer a Chain or none: see board.hpp.

inline constexpr int min_size = 4;

struct Judge : jumpboard::Judge {
    int max_size = 0;
    bool suits_backtracking = false;  ///< sends only boards that the search finishes quickly
};

/// Whether a row is just as the judge writes it. `first_unused` is the column of its first "-".
bool is_exact_row(std::string_view row, int first_unused);
bool fast_is_exact_row(std::string_view row, int first_unused);

// ---- The steps that Watch shows

enum class Event : std::uint8_t {
    // Both ways.
    try_king,
    jump,  ///< to `square`; `count` checkers are left
    won,
    impossible,

    // The search.
    recurse,  ///< from `square`
    arrive,   ///< `square` joins the moves
    all_taken,
    returned,   ///< a win comes back to `square`
    dead_end,   ///< no jump from `square` wins
    take_back,  ///< the jump to `square` is undone

    // The trail.
    counted,       ///< `count` checkers are edges for this king
    out_of_reach,  ///< `count` are not
    blocked,       ///< another king stands on `square`
    odd_squares,   ///< there are `count`
    too_many_odd,
    wrong_start,
    walk,
    back_up,  ///< stuck; `count` squares join the chain, and the walk goes on from `square`
    walked,
    cut_off,  ///< `count` checkers were not reached
    trail_found,

    refused,  ///< a wrong search will not go to `square`, or on from it
};

constexpr auto names_of(Event /*unused*/) {
    return std::array{"tryKing",  "jump",       "won",        "impossible", "recurse", "arrive",
                      "allTaken", "returned",   "deadEnd",    "takeBack",   "counted", "outOfReach",
                      "blocked",  "oddSquares", "tooManyOdd", "wrongStart", "walk",    "backUp",
                      "walked",   "cutOff",     "trailFound", "refused"};
}

struct Step {
    Event event = Event::try_king;
    Cell square;
    int count = 0;

    bool operator==(const Step&) const = default;

    static void fields(auto& self, auto& field) {
        field("event", self.event);
        field("square", self.square);
        field("count", self.count);
    }
};

using Unwatched = Listener<Step>;

/// Whether the backtracking search for a chain of so many jumps ends within a few milliseconds.
bool ends_quickly(const Squares& squares, int jumps);

/// How many steps each method takes on one board.
struct Race {
    Board board;
    int checkers = 0;
    int search_steps = 0;
    int trail_steps = 0;

    static void fields(auto& self, auto& field) {
        field("board", self.board);
        field("checkers", self.checkers);
        field("searchSteps", self.search_steps);
        field("trailSteps", self.trail_steps);
    }
};

/// Runs both methods on larger and larger boards that can be won.
std::vector<Race> races(std::monostate request);

/// The graph that the trail sees from one king, as `Squares::index_of` numbers.
struct Graph {
    std::vector<int> jumps;  ///< the two ends of each edge, pair by pair
    std::vector<int> odd;

    static void fields(auto& self, auto& field) {
        field("jumps", self.jumps);
        field("odd", self.odd);
    }
};

struct FromSquare {
    Board board;
    Cell square;

    static void fields(auto& self, auto& field) {
        field("board", self.board);
        field("square", self.square);
    }
};

Graph graph_of(const FromSquare& request);

// ---- Evidence and edits

/// In the order that they are looked for.
enum class Reason : std::uint8_t {
    no_king,
    out_of_reach,     ///< marks the checkers that this king can never jump
    king_in_the_way,  ///< marks the other kings that stand on landing squares
    separate_groups,  ///< marks the checkers outside one group, the king's if it has one
    odd_squares,      ///< marks the squares with an odd number of jumps
    wrong_start,      ///< marks the squares where a chain could start
};

constexpr auto names_of(Reason /*unused*/) {
    return std::array{"noKing",         "outOfReach", "kingInTheWay",
                      "separateGroups", "oddSquares", "wrongStart"};
}

/// Why one king cannot win. Squares are `Squares::index_of` numbers.
struct Obstacle {
    Reason reason = Reason::no_king;
    std::optional<int> king;
    std::vector<int> marked;
    std::vector<int> jumps;  ///< the two ends of every jump in this king's class, pair by pair

    static void fields(auto& self, auto& field) {
        field("reason", self.reason);
        field("king", self.king);
        field("marked", self.marked);
        field("jumps", self.jumps);
    }
};

struct Evidence {
    std::string summary;
    Chain chain;  ///< empty if there is an obstacle
    std::optional<Obstacle> obstacle;

    static void fields(auto& self, auto& field) {
        field("summary", self.summary);
        field("chain", self.chain);
        field("obstacle", self.obstacle);
    }
};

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

// ---- The game: make the jumps by hand

/// The king that was picked and where it has landed so far; empty before a king is picked.
struct Moves {
    Board board;
    std::vector<Cell> chain;

    static void fields(auto& self, auto& field) {
        field("board", self.board);
        field("chain", self.chain);
    }
};

struct Standing {
    std::vector<Cell> choices;  ///< the legal landings; at first, the kings
    int left = 0;               ///< checkers
    std::optional<Cell> hint;   ///< a choice that wins, if the position can still be won

    /// The jump after which it could not, from 1; 0 if the king that was picked never could.
    std::optional<int> lost_at;

    bool won = false;

    static void fields(auto& self, auto& field) {
        field("choices", self.choices);
        field("left", self.left);
        field("hint", self.hint);
        field("lostAt", self.lost_at);
        field("won", self.won);
    }
};

/// Refuses an illegal move, with the reason.
Standing assess(const Moves& moves);

struct Press : Moves {
    Cell square;

    static void fields(auto& self, auto& field) {
        Moves::fields(self, field);
        field("square", self.square);
    }
};

/// The chain after the player presses a square. A press on another king starts over with it.
std::vector<Cell> advance(const Press& press);

// ---- What the puzzle supplies

struct Puzzle {
    using Case = Board;
    using Answer = std::optional<Chain>;

    static constexpr About about = {
        .id = "checkers",
        .title = "Checkers",
        .layout = {.single_case = true},
    };
    static constexpr std::array judges = {
        Judge{{"USACO winchk", "winchk"}, 500},
        Judge{{"USACO chkr", "chkr"}, 30, true},
    };

    // solver.hpp
    inline static Answer solve(const Board& board);

    // format.cpp
    static void read(Reader& reader, const Judge& judge, Cases<Board>& cases);
    static void print(const Board& board, const Answer& answer, Writer& output);
    static void write(const Board& board, Writer& writer);
    static Rewrite rewrite(const Located<Board>& before, const Board& after);
    static Resemblance detect(std::string_view start);
    static void note_outside(const Located<Board>& given, const Answer& answer, const Judge& judge,
                             Notes& notes);

    // fast.cpp
    static Answer fast_solve(const Board& board);
    static void fast_print(const Board& board, const Answer& answer, Writer& output);

    // explain.cpp
    static Outcome outcome(const Answer& answer);
    static Evidence explain(const Board& board, const Answer& answer, Focus focus);
    static Review review(const Board& board, const Answer& answer, const Comparison& comparison);
    static Board new_case();

    // lesson.cpp
    static Trace<Step> trace(const Board& board, int method);
    static std::vector<WrongProgram<Board, Step>> wrong_programs();

    // hunt.cpp
    static std::vector<Trap<Board>> traps();
    static std::vector<Board> generate(Random& random, Kind kind, const Judge& judge);
    static void shrink(const Board& board, Variants<Board>& variants);

    // mistakes.cpp
    static std::vector<WrongSolver<Board>> wrong_solvers();

    // play.cpp
    static Board deal(Random& random, Level level);

    static void actions(auto& offer) {
        offer("resize", &resize);
        offer("place", &place);
        offer("layJump", &lay_jump);
        offer("graphOf", &graph_of);
        offer("races", &races);
        offer("assess", &assess);
        offer("advance", &advance);
    }
};

}  // namespace jumpboard::checkers
