// UVa 10196: which king is in check?
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grid/grid.hpp"
#include "puzzle/puzzle.hpp"

namespace jumpboard::check_the_check {

// ---- The case and its answer

inline constexpr int board_size = 8;
inline constexpr int square_count = board_size * board_size;
inline constexpr char empty = '.';
inline constexpr std::string_view piece_letters = "KQRBNPkqrbnp";

using Squares = Grid<char>;

struct Position {
    Squares squares;

    bool operator==(const Position&) const = default;

    void validate() const;

    static void fields(auto& self, auto& field) { field("squares", self.squares); }
};

enum class Side : std::uint8_t { white, black };

constexpr Side side_of(char piece) {
    return is_upper(piece) ? Side::white : Side::black;
}

constexpr bool is_king(char piece) {
    return piece == 'K' || piece == 'k';
}

constexpr bool slides(char piece) {
    return is_one_of(to_lower(piece), "qrb");
}

constexpr bool are_enemies(char piece, char other) {
    return piece != empty && other != empty && side_of(piece) != side_of(other);
}

constexpr bool is_enemy_king(char square, char piece) {
    return is_king(square) && are_enemies(square, piece);
}

constexpr bool is_square(char character) {
    return character == empty || is_one_of(character, piece_letters);
}

inline constexpr ByteSet square_bytes(is_square);

/// An empty board is not a case: it ends the input.
inline bool is_empty(const Position& position) {
    return std::ranges::all_of(position.squares.values(),
                               [](char square) { return square == empty; });
}

inline constexpr std::string_view closing_board =
    "........\n........\n........\n........\n........\n........\n........\n........\n";

/// For each king, the first piece in reading order that checks it.
struct Checks {
    std::optional<Cell> on_white;
    std::optional<Cell> on_black;
};

/// The first field of a FEN anywhere in a line; empty if there is none. It says where the pieces
/// stand, and the other fields do not affect who is in check.
std::string_view find_fen(std::string_view line);
Position read_fen(std::string_view placement);

/// Whether a line holds a position, and so is no label.
inline bool has_fen(std::string_view line) {
    return !find_fen(line).empty();
}

/// All six fields. A side that is in check is given the move, as other programs require.
std::string to_fen(const Position& position);

// ---- The steps that Watch shows

enum class Event : std::uint8_t {
    scan_for_white,  ///< for a check on white's king
    scan_for_black,
    piece,     ///< the scan has come to an enemy piece
    dispatch,  ///< its letter picks its function

    // What that function is made of.
    slides,
    rook_or_bishop,
    single_steps,

    // The four cases of a path.
    off_board,
    check,
    empty_square,
    blocked,

    returned,    ///< a result comes back to the step that asked for it
    scan_stops,  ///< at a check
    scan_ends,
    done,
};

constexpr auto names_of(Event /*unused*/) {
    return std::array{"scanForWhite", "scanForBlack", "piece",     "dispatch", "slides",
                      "rookOrBishop", "singleSteps",  "offBoard",  "check",    "emptySquare",
                      "blocked",      "returned",     "scanStops", "scanEnds", "done"};
}

struct Step {
    Event event = Event::done;
    Cell from;
    Cell square;    ///< where the walk has got to, which may be off the board
    int reach = 0;  ///< of the piece

    bool operator==(const Step&) const = default;

    static void fields(auto& self, auto& field) {
        field("event", self.event);
        field("from", self.from);
        field("square", self.square);
        field("reach", self.reach);
    }
};

using Unwatched = Listener<Step>;

// ---- Evidence and edits

/// A piece that points at an enemy king.
struct Attack {
    Cell from;
    Cell king;
    std::optional<Cell> blocker;  ///< the one piece in the way of a near miss

    static void fields(auto& self, auto& field) {
        field("from", self.from);
        field("king", self.king);
        field("blocker", self.blocker);
    }
};

struct Evidence {
    std::string summary;
    std::vector<Attack> checks;
    std::vector<Attack> near_misses;
    std::vector<int> white_attackers;  ///< how many attack each square, in reading order
    std::vector<int> black_attackers;

    static void fields(auto& self, auto& field) {
        field("summary", self.summary);
        field("checks", self.checks);
        field("nearMisses", self.near_misses);
        field("whiteAttackers", self.white_attackers);
        field("blackAttackers", self.black_attackers);
    }
};

/// "e4"
std::string square_name(Cell cell);

/// "white bishop on f5"
std::string piece_name(const Squares& squares, Cell cell);

/// The board as a game starts, to replace the given one.
Position starting_position(const Position& replaced);

// ---- The game: point at the piece that gives check, or say that none does

struct Guess {
    Position position;
    std::optional<Cell> square;  ///< null says that no piece gives check

    static void fields(auto& self, auto& field) {
        field("position", self.position);
        field("square", self.square);
    }
};

struct Ruling {
    bool right = false;
    std::string reason;

    static void fields(auto& self, auto& field) {
        field("right", self.right);
        field("reason", self.reason);
    }
};

/// Refuses a square with no piece.
Ruling rule_on(const Guess& guess);

/// The pieces that give no check, the likeliest suspects first. A hint rules out the next.
std::vector<Cell> innocent_pieces(const Position& position);

// ---- What the puzzle supplies

struct Puzzle {
    using Case = Position;
    using Answer = Checks;

    static constexpr About about = {
        .id = "check-the-check",
        .title = "Check the Check",
        .layout = {.after_case = "\n", .closing = closing_board, .answer_label = "Game #"},
        .is_data = has_fen,
    };
    static constexpr std::array judges = {Judge{"UVa 10196", "uva10196 10196", Site::uva}};

    // solver.hpp
    inline static Answer solve(const Position& position);

    // format.cpp
    static void read(Reader& reader, const Judge& judge, Cases<Position>& cases);
    static void print(const Position& position, const Answer& answer, Writer& output);
    static void write(const Position& position, Writer& writer);
    static Rewrite rewrite(const Located<Position>& before, const Position& after);
    static Resemblance detect(std::string_view start);
    static std::optional<Repair> repair(std::string_view text);
    static void note_outside(const Located<Position>& given, const Answer& answer,
                             const Judge& judge, Notes& notes);

    // fast.cpp
    static Answer fast_solve(const Position& position);
    static std::optional<std::string> solve_clean_file(std::string_view text);

    // explain.cpp
    static Outcome outcome(const Answer& answer);
    static Evidence explain(const Position& position, const Answer& answer, Focus focus);
    static Review review(const Position& position, const Answer& answer,
                         const Comparison& comparison);
    static Position new_case();

    // lesson.cpp
    static Trace<Step> trace(const Position& position, int method);
    static std::vector<WrongProgram<Position, Step>> wrong_programs();

    // hunt.cpp
    static std::vector<Trap<Position>> traps();
    static std::vector<Position> generate(Random& random, Kind kind, const Judge& judge);
    static void shrink(const Position& position, Variants<Position>& variants);

    // mistakes.cpp
    static std::vector<WrongSolver<Position>> wrong_solvers();

    // play.cpp
    static Position deal(Random& random, Level level);

    static void actions(auto& offer) {
        offer("toFen", &to_fen);
        offer("startingPosition", &starting_position);
        offer("ruleOn", &rule_on);
        offer("innocentPieces", &innocent_pieces);
    }
};

}  // namespace jumpboard::check_the_check
