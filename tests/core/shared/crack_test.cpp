// The search for a cipher's key, against trying every key.
#include <algorithm>
#include <cmath>

#include "crack/reading.hpp"
#include "crack/search.hpp"
#include "puzzle/random.hpp"
#include "support.hpp"

namespace jumpboard::test::crack_tests {

using crack::English;
using crack::Key;

constexpr auto words = "* -8 a to at\n* -12 too tot eat tea\n* -15 toe ate oat tee\nto 4 eat\n";

/// As the search counts: a known word by its frequency, and any other by its letters alone.
double naive_score(const English& english, const Strings& cipher_words, const Key& key) {
    double score = 0;
    for (const std::string& cipher : cipher_words) {
        const std::string plain = key.decipher(cipher);
        double chance = crack::unknown_word_chance * english.spelling().chance_of_ending();
        for (const char letter : plain) {
            chance *= english.spelling().chance_alone(letter);
        }
        for (const crack::KnownWord& known : english.words_like(cipher)) {
            chance += known.text == plain ? known.chance : 0;
        }
        score += std::log(chance);
    }
    return score;
}

/// For a text of the letters x, y and z.
double best_naive_score(const English& english, const Strings& cipher_words) {
    double best = -HUGE_VAL;
    for (int number = 0; number < 26 * 26 * 26; ++number) {
        const auto letter = [&](int place) { return static_cast<char>('a' + number / place % 26); };
        if (letter(1) != letter(26) && letter(1) != letter(676) && letter(26) != letter(676)) {
            Key key;
            key.pair('x', letter(1));
            key.pair('y', letter(26));
            key.pair('z', letter(676));
            best = std::max(best, naive_score(english, cipher_words, key));
        }
    }
    return best;
}

TEST_CASE("a word's pattern is what a substitution leaves of it") {
    CHECK(crack::pattern_of("that") == crack::pattern_of("high"));
    CHECK(crack::pattern_of("didn't") == "abac'd");
}

TEST_CASE("the search finds as good a key as trying them all does") {
    const English english(words);
    Random random(15);
    for (int round = 0; round < 6; ++round) {
        std::string text = "xyz ";
        for (int count = 0; count < 12; ++count) {
            text += random.pick(std::string_view("xyz "));
        }
        const crack::Cryptogram cryptogram = crack::read_cryptogram(text);
        const Key found = crack::search(english, cryptogram, {}).front().key;

        CAPTURE(text);
        CHECK(naive_score(english, cryptogram.words, found) ==
              Approx(best_naive_score(english, cryptogram.words)));
    }
}

TEST_CASE("every key of the search obeys the pins") {
    Key pins;
    pins.pair('x', 'q');
    pins.pair('b', 't');
    for (const auto& guess :
         crack::search(English(words), crack::read_cryptogram("xy yzz"), pins)) {
        const std::string plain = guess.key.decipher("xyz");
        REQUIRE((plain.front() == 'q' && !is_one_of('t', plain)));
    }
}

TEST_CASE("of a long text, only a bounded part is searched, but every letter is read") {
    Random random(15);
    std::string text;
    while (text.size() < 200'000) {
        text += random.pick(std::string_view("abcdefgh  "));
    }
    const crack::Cryptogram cryptogram = crack::read_cryptogram(text + " z");
    CHECK(cryptogram.letter_count < 500);
    CHECK(cryptogram.alphabet == "abcdefghz");
}

TEST_CASE("a damaged word list is refused") {
    for (const char* const list : {"", "* x cat\n", "* -8 CAT\n"}) {
        CHECK_THAT(refusal_of([&] { const English english(list); }), Contains("damaged"));
    }
}

}  // namespace jumpboard::test::crack_tests
