// A slip in a table of keys shows on any text that has the key. The other mistakes are in reading:
// spaces, empty lines, long lines and many lines.
#include "puzzles/wertyu/format.hpp"
#include "puzzles/wertyu/hunting.hpp"

namespace jumpboard::wertyu {
namespace {

// UVa sets no limit, so its files keep each line within Kattis's limit for a whole file.
constexpr int longest_line = 9'990;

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
        std::vector<Typed> lines = {random_line(random, longest_line, space_percent)};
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

std::vector<Typed> generate(Random& random, Kind kind, const Judge& judge) {
    if (kind == Kind::max) {
        return largest_file(random, most_characters(judge) < 2 * longest_line);
    }

    std::vector<Typed> lines(kind == Kind::small ? random.between(1, 2) : random.between(3, 14));
    for (Typed& typed : lines) {
        const int length = random_length(random, kind);
        typed = random_line(random, length, kind == Kind::tricky && random.chance(40) ? 55 : 15);
    }
    return lines;
}

}  // namespace jumpboard::wertyu
