// The game: dealing a message, and judging a guessed key.
#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "puzzle/sentences.hpp"
#include "puzzles/crypt-kicker/solver.hpp"

namespace jumpboard::crypt_kicker {
namespace {

/// The choices for each word of a line that has the pangram's very shape, so that its spaces alone
/// do not give the pangram away. No word has a q, so no such line is a pangram itself.
constexpr std::array<std::array<std::string_view, 8>, 9> lookalike_words = {{
    {"the", "our", "his", "her", "one", "any", "the", "the"},
    {"brave", "proud", "silly", "happy", "angry", "noisy", "dizzy", "jolly"},
    {"young", "green", "white", "small", "black", "plump", "giant", "furry"},
    {"owl", "cat", "hen", "pig", "bee", "elk", "ant", "yak"},
    {"waits", "walks", "sings", "hides", "rests", "looks", "plays", "turns"},
    {"near", "past", "over", "upon", "near", "past", "over", "atop"},
    {"the", "our", "his", "her", "one", "the", "the", "the"},
    {"dark", "cold", "tiny", "blue", "damp", "pink", "huge", "warm"},
    {"inn", "hut", "van", "bus", "log", "box", "bed", "car"},
}};

std::string lookalike(Random& random) {
    std::string line;
    for (const auto& choices : lookalike_words) {
        line += concat(line.empty() ? "" : " ", random.pick(choices));
    }
    return line;
}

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
    sentences::Deck deck(random);
    Strings lines = {std::string(pangram), deck.long_sentence()};
    for (int rank = 0; rank < static_cast<int>(level); ++rank) {
        lines.push_back(deck.long_sentence());
        lines.push_back(lookalike(random));
    }
    random.shuffle(lines);

    Encipher request{lines, std::string(a_to_z)};
    random.shuffle(request.alphabet);
    return encipher(request);
}

}  // namespace jumpboard::crypt_kicker
