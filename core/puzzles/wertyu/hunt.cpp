// Inputs that find a program's mistakes: traps, a generator and a shrinker.
//
// A slip in a table of keys shows on any text that has the key. The other mistakes are in reading:
// spaces, empty lines, long lines and many lines.
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/wertyu/puzzle.hpp"

namespace jumpboard::wertyu {
namespace {

constexpr auto typed_lines = cases_of<Typed, std::string>;

std::string long_line() {
    std::string line;
    while (line.size() < 5000) {
        line += "YJR WIOVL NTPEM GPC ";
    }
    return line + "/";
}

// UVa sets no limit, so its files keep each line within Kattis's limit for a whole file.
constexpr int max_line_length = 9'990;

Typed random_line(Random& random, int length, int space_percent) {
    Typed typed;
    while (std::ssize(typed.line) < length) {
        const std::string_view keys = random.pick(key_rows).substr(1);
        typed.line += random.chance(space_percent) ? ' ' : random.pick(keys);
    }
    return typed;
}

int random_length(Random& random, Kind kind) {
    if (kind == Kind::small) {
        return random.between(1, 8);
    }
    if (kind == Kind::random) {
        return random.between(1, 70);
    }
    // Around the sizes that people give a buffer.
    if (random.chance(15)) {
        const int buffer = random.pick(std::array{80, 100, 128, 256, 512, 1000, 1024});
        return buffer + random.between(-2, 1);
    }
    return random.below(12);
}

std::vector<Typed> largest_file(Random& random, bool limited) {
    if (random.chance(60)) {
        const int space_percent = random.chance(50) ? 0 : 15;
        std::vector<Typed> lines = {random_line(random, max_line_length, space_percent)};
        lines.push_back(random_line(random, 5, 0));
        return lines;
    }
    std::vector<Typed> lines(limited ? 2000 : 5000);
    for (Typed& typed : lines) {
        typed = random_line(random, random.between(1, limited ? 4 : 30), 10);
    }
    return lines;
}

}  // namespace

std::vector<Trap<Typed>> Puzzle::traps() {
    return {
        {"the-backslash", "The backslash",
         "A backslash needs escaping in most languages, and is easily left out.",
         typed_lines({"[]\\"})},
        {"the-number-row", "The number row", "Digits shift too, and 1 becomes the backquote.",
         typed_lines({"1234567890-="})},
        {"next-to-the-first-key", "Next to the first key",
         "W, S and X give Q, A and Z, though those are never typed.", typed_lines({"WSX"})},
        {"punctuation", "Punctuation",
         "The keys at the right end of each row give letters or other marks.",
         typed_lines({";',./"})},
        {"every-letter", "Every letter", "One slip in a table of keys shows only on that key.",
         typed_lines({"WERTYUIOP SDFGHJKL XCVBNM"})},
        {"spaces-stay", "Spaces stay",
         "Reading word by word loses spaces at the start, at the end and in runs.",
         typed_lines({"  JO   YJRTR "})},
        {"empty-lines", "Empty lines", "An empty line is printed too, and does not end the input.",
         typed_lines({"S", "", "D"})},
        {"long-then-short", "Long, then short",
         "A short line must not end with what is left of a longer one.",
         typed_lines({"ST,SFO;;P", "PC"})},
        {"a-very-long-line", "A very long line",
         "The statement gives no length for a line, so a small buffer will not do.",
         typed_lines({long_line()})},
    };
}

std::vector<Typed> Puzzle::generate(Random& random, Kind kind, const Judge& judge) {
    if (kind == Kind::max) {
        return largest_file(random, judge.max_characters < 2 * max_line_length);
    }

    std::vector<Typed> lines(kind == Kind::small ? random.between(1, 2) : random.between(3, 14));
    for (Typed& typed : lines) {
        const int length = random_length(random, kind);
        typed = random_line(random, length, kind == Kind::tricky && random.chance(40) ? 55 : 15);
    }
    return lines;
}

/// Accepted programs read a line into a buffer of a few hundred characters.
std::optional<std::string_view> Puzzle::make_ordinary(Typed& typed) {
    constexpr std::size_t max_length = 250;
    if (typed.line.size() <= max_length) {
        return std::nullopt;
    }
    typed.line.resize(max_length);
    return "a line of more than 250 characters";
}

void Puzzle::shrink(const Typed& typed, Variants<Typed>& variants) {
    const int length = static_cast<int>(typed.line.size());
    const auto without = [&](int first, int count) {
        return Typed{std::string(typed.line).erase(first, count)};
    };

    variants.offer_ends(length, length / 2, without);
    // If a line of one repeated key fails too, only the length matters.
    variants.offer([&] { return Typed{std::string(length, 'S')}; });
    if (typed.line.find_first_not_of('S') != std::string::npos) {
        variants.offer_chunks(length, without);
    }
}

}  // namespace jumpboard::wertyu
