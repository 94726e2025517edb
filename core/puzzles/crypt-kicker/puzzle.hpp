// UVa 850: break a substitution cipher with one known sentence.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "crack/key.hpp"
#include "puzzle/puzzle.hpp"

namespace jumpboard::crypt_kicker {

// ---- The case and its answer

inline constexpr std::string_view pangram = "the quick brown fox jumps over the lazy dog";

struct Message {
    Strings lines;

    bool operator==(const Message&) const = default;

    static void fields(auto& self, auto& field) { field("lines", self.lines); }
};

using crack::Key;

struct FoundKey {
    Key key;
    int line = 0;
};

inline constexpr int max_lines = 100;
inline constexpr int max_line_length = 80;
inline constexpr ByteRange legal = {'a', 'z', ' '};

bool is_cipher_line(std::string_view line);

/// Whether a line would be the pangram, were it not for extra spaces.
bool fits_but_for_spaces(std::string_view line);

/// The lines without the spaces at their ends.
Strings trimmed_lines(const Message& message);

/// Whether the key's line fits the pangram only once it is trimmed.
inline bool is_padded(const Message& message, const FoundKey& found) {
    return message.lines[found.line].size() > pangram.size();
}

// ---- The steps that Watch shows

enum class Event : std::uint8_t {
    try_line,
    wrong_shape,
    candidate,
    new_pair,
    same_pair,  ///< a pair that the key has already
    clash,
    paired,   ///< the whole line, with no clash
    dropped,  ///< the key that clashed
    complete,
    found,
    no_solution,
    looked_up,  ///< the character at `column` is deciphered
    deciphered,
};

constexpr auto names_of(Event /*unused*/) {
    return std::array{"tryLine",    "wrongShape", "candidate", "newPair",  "samePair",
                      "clash",      "paired",     "dropped",   "complete", "found",
                      "noSolution", "lookedUp",   "deciphered"};
}

struct Step {
    Event event = Event::no_solution;
    int line = 0;
    int column = 0;  ///< in the pangram, or in the line that is being deciphered

    bool operator==(const Step&) const = default;

    static void fields(auto& self, auto& field) {
        field("event", self.event);
        field("line", self.line);
        field("column", self.column);
    }
};

using Unwatched = Listener<Step>;

// ---- Evidence and edits

/// Two columns of a pangram-shaped line that no one key can satisfy together.
struct Clash {
    int line = 0;
    int earlier_column = 0;
    int column = 0;
    std::string reason;

    static void fields(auto& self, auto& field) {
        field("line", self.line);
        field("earlierColumn", self.earlier_column);
        field("column", self.column);
        field("reason", self.reason);
    }
};

struct Evidence {
    std::string summary;
    std::string pangram;
    std::optional<int> pangram_line;
    std::string key;  ///< the plain letter for each cipher letter from a; empty if there is none
    Strings plain;    ///< the deciphered lines
    std::vector<Clash> clashes;  ///< the first hundred
    std::string alphabet;        ///< the key the other way round; a to z if there is none
    std::optional<int> shift;    ///< if the alphabet is a rotation, by how many letters

    static void fields(auto& self, auto& field) {
        field("summary", self.summary);
        field("pangram", self.pangram);
        field("pangramLine", self.pangram_line);
        field("key", self.key);
        field("plain", self.plain);
        field("clashes", self.clashes);
        field("alphabet", self.alphabet);
        field("shift", self.shift);
    }
};

struct Encipher {
    Strings lines;
    std::string alphabet;  ///< the cipher letter for each plain letter from a

    static void fields(auto& self, auto& field) {
        field("lines", self.lines);
        field("alphabet", self.alphabet);
    }
};

/// Refuses an alphabet that is not the 26 letters in some order.
Message encipher(const Encipher& request);

/// Enciphers what someone wrote as one case that deciphers back to it: blank lines are left out,
/// and the pangram goes first unless the lines already give the right key.
Message compose(const Encipher& request);

/// Three ways to choose an alphabet for `compose`.
std::string shifted_alphabet(int shift);
std::string keyword_alphabet(const std::string& keyword);
std::string random_alphabet(int seed);

// ---- The game: work out the key by hand

struct Guesses {
    Message message;
    std::string key;  ///< the plain letter for each cipher letter from a, or a space

    static void fields(auto& self, auto& field) {
        field("message", self.message);
        field("key", self.key);
    }
};

struct Standing {
    std::string clashing;  ///< the cipher letters that share their plain letter with another

    /// The commonest cipher letter that is not right yet; null once the game is won.
    std::optional<std::string> next;

    static void fields(auto& self, auto& field) {
        field("clashing", self.clashing);
        field("next", self.next);
    }
};

/// Refuses a message that has no solution.
Standing assess(const Guesses& guesses);

// ---- What the puzzle supplies

struct Puzzle {
    using Case = Message;
    using Answer = std::optional<FoundKey>;

    static constexpr About about = {
        .id = "crypt-kicker",
        .title = "Crypt Kicker II",
        .layout = {.counted = true, .before_case = "\n", .between_answers = "\n"},
        .is_data = is_cipher_line,
    };
    static constexpr std::array judges = {Judge{"UVa 850", "uva850 850", Site::uva}};

    // format.cpp
    static Answer solve(const Message& message);
    static void read(Reader& reader, const Judge& judge, Cases<Message>& cases);
    static void print(const Message& message, const Answer& answer, Writer& output);
    static void write(const Message& message, Writer& writer);
    static Resemblance detect(std::string_view start);
    static void note_outside(const Located<Message>& given, const Answer& answer,
                             const Judge& judge, Notes& notes);

    // fast.cpp
    static void fast_print(const Message& message, const Answer& answer, Writer& output);
    static std::optional<std::string> solve_clean_file(std::string_view text);

    // explain.cpp
    static Outcome outcome(const Answer& answer);
    static Evidence explain(const Message& message, const Answer& answer, Focus focus);
    static Review review(const Message& message, const Answer& answer,
                         const Comparison& comparison);
    static Message new_case();

    // lesson.cpp
    static Trace<Step> trace(const Message& message, int method);
    static std::vector<WrongProgram<Message, Step>> wrong_programs();

    // hunt.cpp
    static std::vector<Trap<Message>> traps();
    static std::vector<Message> generate(Random& random, Kind kind, const Judge& judge);
    static std::optional<std::string_view> make_ordinary(Message& message);
    static void shrink(const Message& message, Variants<Message>& variants);

    // mistakes.cpp
    static std::vector<WrongSolver<Message>> wrong_solvers();

    // play.cpp
    static Message deal(Random& random, Level level);

    static void actions(auto& offer) {
        offer("compose", &compose);
        offer("shiftedAlphabet", &shifted_alphabet);
        offer("keywordAlphabet", &keyword_alphabet);
        offer("randomAlphabet", &random_alphabet);
        offer("assess", &assess);
    }
};

}  // namespace jumpboard::crypt_kicker
