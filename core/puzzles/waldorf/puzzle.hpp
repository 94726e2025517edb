// UVa 10010: find each word in a grid of letters.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grid/grid.hpp"
#include "puzzle/puzzle.hpp"

namespace jumpboard::waldorf {

// ---- The case and its answer

using Letters = Grid<char>;

/// Letters keep their case, though the search ignores it.
struct WordSearch {
    Letters letters;
    Strings words;

    bool operator==(const WordSearch&) const = default;

    void validate() const;

    static void fields(auto& self, auto& field) {
        field("letters", self.letters);
        field("words", self.words);
    }
};

struct Placement {
    Cell start;
    Direction direction;

    bool operator==(const Placement&) const = default;

    [[nodiscard]] Cell cell_of(int letter) const { return start + (direction * letter); }

    static void fields(auto& self, auto& field) {
        field("start", self.start);
        field("direction", self.direction);
    }
};

/// For each word, where it lies; none if it is absent.
using Placements = std::vector<std::optional<Placement>>;

inline constexpr int max_side = 50;
inline constexpr int max_words = 20;

bool is_letters(std::string_view line);

// ---- The steps that Watch shows

enum class Event : std::uint8_t {
    word,
    wrong_letter,  ///< on the start square
    first_letter,
    direction,

    // The four cases of a path.
    complete,
    off_grid,
    no_fit,
    next_letter,

    returned,  ///< a result comes back to the step that asked for it
    found,
    absent,
    done,
};

constexpr auto names_of(Event /*unused*/) {
    return std::array{"word",  "wrongLetter", "firstLetter", "direction", "complete", "offGrid",
                      "noFit", "nextLetter",  "returned",    "found",     "absent",   "done"};
}

struct Step {
    Event event = Event::word;
    int word = 0;
    Placement placement;
    int matched = 0;  ///< letters

    bool operator==(const Step&) const = default;

    static void fields(auto& self, auto& field) {
        field("event", self.event);
        field("word", self.word);
        field("placement", self.placement);
        field("matched", self.matched);
    }
};

/// For a path that has read so many letters on its way to `square`.
constexpr Step path_step(Event event, int word, Cell square, Direction way, int read) {
    return {
        event, word, {square + (-way * read), way}, event == Event::next_letter ? read + 1 : read};
}

using Unwatched = Listener<Step>;

// ---- Evidence and edits

struct Evidence {
    std::string summary;
    Placements placements;          ///< one a word
    std::vector<Placement> others;  ///< the chosen word's further occurrences, at most 50
    int occurrences = 0;            ///< of the chosen word, in all
    std::string alphabet;           ///< what the editor lets a user type
    std::string filler;             ///< what it puts in place of an erased letter

    static void fields(auto& self, auto& field) {
        field("summary", self.summary);
        field("placements", self.placements);
        field("others", self.others);
        field("occurrences", self.occurrences);
        field("alphabet", self.alphabet);
        field("filler", self.filler);
    }
};

struct Occurrences {
    std::vector<Placement> first;  ///< in the order in which the judge prefers them
    int total = 0;
};

Occurrences find_occurrences(const Letters& letters, std::string_view word, int max_listed);
Occurrences fast_find_occurrences(const Letters& letters, std::string_view word, int max_listed);

struct Resize {
    WordSearch search;
    int rows = 0;
    int columns = 0;

    static void fields(auto& self, auto& field) {
        field("search", self.search);
        field("rows", self.rows);
        field("columns", self.columns);
    }
};

/// Grows or crops the grid at its bottom and right. A grid has no blanks, so new cells get an x.
WordSearch resize(const Resize& request);

// ---- The game: drag across the words

struct Stroke {
    WordSearch search;
    Cell from;
    Cell to;

    static void fields(auto& self, auto& field) {
        field("search", self.search);
        field("from", self.from);
        field("to", self.to);
    }
};

struct Claim {
    int word = 0;
    Placement placement;

    static void fields(auto& self, auto& field) {
        field("word", self.word);
        field("placement", self.placement);
    }
};

/// The words that a stroke covers, drawn from either end. Refuses a stroke that covers none.
std::vector<Claim> claim(const Stroke& stroke);

struct Drag {
    Cell from;
    Cell to;

    static void fields(auto& self, auto& field) {
        field("from", self.from);
        field("to", self.to);
    }
};

struct Turn {
    WordSearch search;
    std::vector<Claim> found;
    std::optional<Drag> stroke;

    static void fields(auto& self, auto& field) {
        field("search", self.search);
        field("found", self.found);
        field("stroke", self.stroke);
    }
};

struct Standing {
    std::vector<Claim> found;

    /// The other words that are in the grid; none once the game is won.
    std::vector<Claim> unfound;

    static void fields(auto& self, auto& field) {
        field("found", self.found);
        field("unfound", self.unfound);
    }
};

/// Refuses a stroke that finds no new word.
Standing assess(const Turn& turn);

struct WordList {
    std::string words;  ///< with commas or line breaks between them, or else spaces
    int seed = 0;
    Level level = Level::medium;  ///< how many directions are used

    static void fields(auto& self, auto& field) {
        field("words", self.words);
        field("seed", self.seed);
        field("level", self.level);
    }
};

struct Built : WordSearch {
    std::string input;  ///< the search as a text, with each word as the list has it: "Ice cream"

    static void fields(auto& self, auto& field) {
        WordSearch::fields(self, field);
        field("input", self.input);
    }
};

/// Hides the words in a small square grid. Each is there once, except as part of another.
Built build(const WordList& list);

// ---- What the puzzle supplies

struct Puzzle {
    using Case = WordSearch;
    using Answer = Placements;

    static constexpr About about = {
        .id = "waldorf",
        .title = "Where's Waldorf?",
        .layout = {.counted = true, .before_case = "\n", .between_answers = "\n"},
        .is_data = is_letters,
    };
    static constexpr std::array judges = {Judge{"UVa 10010", "uva10010 10010", Site::uva}};

    // solver.hpp
    inline static Answer solve(const WordSearch& search);

    // format.cpp
    static void read(Reader& reader, const Judge& judge, Cases<WordSearch>& cases);
    static void print(const WordSearch& search, const Answer& answer, Writer& output);
    static void write(const WordSearch& search, Writer& writer);
    static Rewrite rewrite(const Located<WordSearch>& before, const WordSearch& after);
    static Resemblance detect(std::string_view start);
    static void note_outside(const Located<WordSearch>& given, const Answer& answer,
                             const Judge& judge, Notes& notes);

    // fast.cpp
    static Answer fast_solve(const WordSearch& search);

    // explain.cpp
    static Outcome outcome(const Answer& answer);
    static Evidence explain(const WordSearch& search, const Answer& answer, Focus focus);
    static Review review(const WordSearch& search, const Answer& answer,
                         const Comparison& comparison);
    static WordSearch new_case();

    // lesson.cpp
    static Trace<Step> trace(const WordSearch& search, int method);
    static std::vector<WrongProgram<WordSearch, Step>> wrong_programs();

    // hunt.cpp
    static std::vector<Trap<WordSearch>> traps();
    static std::vector<WordSearch> generate(Random& random, Kind kind, const Judge& judge);
    static void shrink(const WordSearch& search, Variants<WordSearch>& variants);

    // mistakes.cpp
    static std::vector<WrongSolver<WordSearch>> wrong_solvers();

    // play.cpp
    static WordSearch deal(Random& random, Level level);

    static void actions(auto& offer) {
        offer("resize", &resize);
        offer("claim", &claim);
        offer("assess", &assess);
        offer("build", &build);
    }
};

}  // namespace jumpboard::waldorf
