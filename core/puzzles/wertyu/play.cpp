// The game: dealing a garbled line, and judging each key that the player types.
#include <algorithm>
#include <string>

#include "puzzle/sentences.hpp"
#include "puzzles/wertyu/puzzle.hpp"

namespace jumpboard::wertyu {
namespace {

constexpr std::size_t longest_game = 200;

/// The first character from `offset` on that the player must read, or the line's length. Spaces,
/// and whatever else stands for itself, are skipped.
std::size_t next_shifted(const std::string& line, std::size_t offset) {
    while (offset < line.size() && left_of(line[offset]) == line[offset]) {
        ++offset;
    }
    return offset;
}

std::string plain_line(Random& random, Level level) {
    sentences::Deck deck(random);
    if (level == Level::easy) {
        return deck.short_sentence();
    }
    std::string sentence = deck.long_sentence();
    if (level == Level::medium) {
        return sentence;
    }
    // Unlike a word, a number cannot be guessed from its start.
    const int year = random.between(1900, 2099);
    return concat(sentence, ", and in ", year, ' ', deck.short_sentence(), '.');
}

}  // namespace

Typed Puzzle::deal(Random& random, Level level) {
    return garble(plain_line(random, level));
}

Standing assess(const Turn& turn) {
    const std::string& line = turn.typed.line;
    if (line.size() > longest_game) {
        refuse(concat("The game takes a line of at most ", longest_game, " characters."));
    }
    if (next_shifted(line, 0) == line.size()) {
        refuse("No key on this line has moved, so there is nothing to read.");
    }

    const std::string meant = Puzzle::solve(turn.typed);
    std::size_t done = next_shifted(line, std::min(turn.read.size(), line.size()));
    if (turn.key && done < line.size()) {
        if (!equal_ignoring_case(*turn.key, meant.substr(done, 1))) {
            refuse(concat("Not ", quoted(*turn.key), ". Find ", quoted(line.substr(done, 1)),
                          " on the keyboard, and press the key to its left."));
        }
        done = next_shifted(line, done + 1);
    }

    Standing standing{.read = meant.substr(0, done)};
    if (done < line.size()) {
        standing.next = meant.substr(done, 1);
    }
    return standing;
}

}  // namespace jumpboard::wertyu
