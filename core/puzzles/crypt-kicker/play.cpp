// The game: dealing a message, and judging a guessed key.
#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/crypt-kicker/solver.hpp"

namespace jumpboard::crypt_kicker {
namespace {

constexpr auto sentences = std::to_array<std::string_view>({
    "a good test is a question you were afraid to ask",
    "every long journey starts with a packed lunch",
    "the library is quiet because the books are thinking",
    "small steps still reach the top of the hill",
    "our cat sleeps through every fire drill",
    "draw a picture before you write the program",
    "penguins wear their best suits all year",
    "the moon borrows its light and never pays it back",
    "pencils have erasers for a very good reason",
    "seven snails set out and one has nearly arrived",
    "rain on the roof makes the best reading music",
    "count the fence posts as well as the gaps",
});

/// These have the pangram's very shape, so its spaces alone do not give it away.
constexpr auto lookalikes = std::to_array<std::string_view>({
    "the brave young owl flies over the dark sea",
    "she found three red boats near the calm bay",
    "our small green bus waits near the town inn",
});

}  // namespace

Standing assess(const Guesses& guesses) {
    const std::optional<FoundKey> found = Puzzle::solve(guesses.message);
    if (!found) {
        refuse("No line of this message is the pangram, so there is no key to find.");
    }
    if (guesses.key.size() != alphabet_size) {
        refuse("A key has a place for each of the 26 letters.");
    }

    std::array<int, alphabet_size> uses{};
    for (const std::string_view line : guesses.message.lines) {
        for (const char character : line) {
            if (is_letter(character)) {
                ++uses[to_lower(character) - 'a'];
            }
        }
    }

    Standing standing;
    int most_uses = 0;
    for (int letter = 0; letter < alphabet_size; ++letter) {
        const char cipher = static_cast<char>('a' + letter);
        const char guess = guesses.key[letter];
        if (guess != ' ' && std::ranges::count(guesses.key, guess) > 1) {
            standing.clashing += cipher;
        }
        if (guess != found->key.plain_of(cipher) && uses[letter] > most_uses) {
            most_uses = uses[letter];
            standing.next = std::string(1, cipher);
        }
    }
    return standing;
}

Message Puzzle::deal(Random& random, Level level) {
    const int rank = static_cast<int>(level);
    auto ordinary = sentences;
    auto tricky = lookalikes;
    random.shuffle(ordinary);
    random.shuffle(tricky);

    std::vector<std::string_view> lines = {pangram};
    lines.insert(lines.end(), ordinary.begin(), ordinary.begin() + rank + 1);
    lines.insert(lines.end(), tricky.begin(), tricky.begin() + rank);
    random.shuffle(lines);

    Encipher request{Strings(lines.begin(), lines.end()), "abcdefghijklmnopqrstuvwxyz"};
    random.shuffle(request.alphabet);
    return encipher(request);
}

}  // namespace jumpboard::crypt_kicker
