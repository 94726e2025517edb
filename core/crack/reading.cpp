#include "crack/reading.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "crack/cryptogram.hpp"
#include "crack/search.hpp"

namespace jumpboard::crack {
namespace {

// ---- Ranking whole keys

/// Word pairs were counted in other kinds of text than puzzles, so they get less than full weight.
constexpr double pair_weight = 0.7;

/// The chance that a writer picks one particular shift, or the reversed alphabet.
constexpr double simple_key_chance = 0.005;

double score_of_text(const English& english, const Cryptogram& cryptogram, const Key& key) {
    double score = 0;
    Strings plain;
    plain.reserve(cryptogram.words.size());
    for (const std::string& word : cryptogram.words) {
        plain.push_back(key.decipher(word));
        score += std::log(english.chance_of(plain.back()));
    }

    for (const auto& [first, second] : cryptogram.neighbours) {
        score += pair_weight * english.affinity(plain[first], plain[second]);
    }
    return score;
}

/// The logarithm of the chance that a shuffled alphabet gives the letters that are not pinned
/// any particular partners.
double score_of_shuffle(std::string_view alphabet, const Key& pins) {
    const auto pinned =
        std::ranges::count_if(alphabet, [&](char cipher) { return pins.is_decided(cipher); });

    double score = 0;
    for (auto taken = pinned; taken < std::ssize(alphabet); ++taken) {
        score -= std::log(alphabet_size - taken);
    }
    return score;
}

/// Caesar's 26 shifts, and Atbash. They are so few that two words can be enough to choose one.
std::vector<Key> simple_keys(std::string_view alphabet) {
    std::vector<Key> keys(alphabet_size + 1);
    for (const char cipher : alphabet) {
        const int place = cipher - 'a';
        for (int shift = 0; shift < alphabet_size; ++shift) {
            keys[shift].pair(cipher, static_cast<char>('a' + (place + shift) % alphabet_size));
        }
        keys.back().pair(cipher, static_cast<char>('z' - place));
    }
    return keys;
}

bool agrees(const Key& key, const Key& pins, std::string_view alphabet) {
    return std::ranges::all_of(alphabet, [&](char cipher) {
        const char plain = key.plain_of(cipher);
        return pins.is_decided(cipher) ? pins.plain_of(cipher) == plain : !pins.is_taken(plain);
    });
}

/// The search's keys, and the shifted and reversed alphabets that agree with the pins, the best
/// first. A score is the logarithm of the chance that someone picks this key and writes this text.
/// It counts what the search cannot: which words go together, and how unknown ones are spelled.
std::vector<Guess> rank_keys(const English& english, const Cryptogram& cryptogram,
                             const Key& pins) {
    std::vector<Guess> guesses = search(english, cryptogram, pins);
    const double shuffled = score_of_shuffle(cryptogram.alphabet, pins);
    for (Guess& guess : guesses) {
        guess.score = shuffled + score_of_text(english, cryptogram, guess.key);
    }

    for (const Key& key : simple_keys(cryptogram.alphabet)) {
        if (agrees(key, pins, cryptogram.alphabet)) {
            const double score = score_of_text(english, cryptogram, key);
            guesses.push_back({key, std::log(simple_key_chance) + score});
        }
    }

    std::ranges::stable_sort(guesses, std::greater(), &Guess::score);
    return guesses;
}

// ---- Judging the best key

/// Scores are divided by this, because the rough model of English overstates its certainty.
constexpr double caution = 1.5;

constexpr double sure_share = 0.9;
constexpr double rival_share = 0.02;
constexpr std::size_t max_rivals = 4;

/// A good reading expects at least this part of its letters to be right.
constexpr double min_expected_right = 0.8;

/// With fewer letters than this, even real English may score no better than gibberish.
constexpr int telling_letters = 40;

/// For each cipher letter, each plain letter's share of the likely keys.
using Shares = std::array<PerLetter, alphabet_size>;

Shares shares_of(const std::vector<Guess>& guesses, std::string_view alphabet) {
    const auto weight_of = [&](const Guess& guess) {
        return std::exp((guess.score - guesses.front().score) / caution);
    };
    double total = 0;
    for (const Guess& guess : guesses) {
        total += weight_of(guess);
    }

    Shares shares{};
    for (const Guess& guess : guesses) {
        const double share = weight_of(guess) / total;
        for (const char cipher : alphabet) {
            shares[cipher - 'a'][guess.key.plain_of(cipher) - 'a'] += share;
        }
    }
    return shares;
}

/// Some key makes a few words out of any text. So the best key must score clearly better than
/// random letters with the uneven frequencies of a language would.
bool beats_gibberish(const Guess& best, const Cryptogram& cryptogram) {
    constexpr double letter_score = -3.0;
    constexpr double word_score = -2.3;
    constexpr double margin = 4;

    const auto words = static_cast<double>(cryptogram.words.size());
    return best.score > letter_score * cryptogram.letter_count + word_score * words + margin;
}

double expected_right(const Key& key, const Shares& shares, const Cryptogram& cryptogram) {
    double right = 0;
    for (const std::string& word : cryptogram.words) {
        for (const char cipher : word) {
            right += is_lower(cipher) ? shares[cipher - 'a'][key.plain_of(cipher) - 'a'] : 1;
        }
    }
    return right / cryptogram.letter_count;
}

Legibility legibility_of(const Guess& best, const Shares& shares, const Cryptogram& cryptogram) {
    if (beats_gibberish(best, cryptogram)) {
        const bool stands_out = expected_right(best.key, shares, cryptogram) >= min_expected_right;
        return stands_out ? Legibility::english : Legibility::too_short;
    }
    const bool is_short = cryptogram.letter_count < telling_letters && !cryptogram.has_endless_word;
    return is_short ? Legibility::too_short : Legibility::not_english;
}

std::string rivals_of(char plain, const PerLetter& shares) {
    std::string rivals;
    for (char rival = 'a'; rival <= 'z'; ++rival) {
        if (rival != plain && shares[rival - 'a'] >= rival_share) {
            rivals += rival;
        }
    }
    std::ranges::stable_sort(rivals, std::greater(), [&](char each) { return shares[each - 'a']; });
    return rivals.substr(0, max_rivals);
}

}  // namespace

Decryption best_reading(const English& english, std::string_view text, const Key& pins) {
    const Cryptogram cryptogram = read_cryptogram(text);
    const std::vector<Guess> guesses = rank_keys(english, cryptogram, pins);
    const Guess& best = guesses.front();
    const Shares shares = shares_of(guesses, cryptogram.alphabet);

    Decryption reading{.legibility = legibility_of(best, shares, cryptogram), .key = best.key};
    const bool is_good = reading.legibility == Legibility::english;
    for (const char cipher : cryptogram.alphabet) {
        const char plain = best.key.plain_of(cipher);
        const PerLetter& own_shares = shares[cipher - 'a'];
        reading.letters.push_back({
            .cipher = {cipher},
            .plain = {plain},
            .sure = pins.is_decided(cipher) || (is_good && own_shares[plain - 'a'] >= sure_share),
            .rivals = rivals_of(plain, own_shares),
        });
    }
    return reading;
}

}  // namespace jumpboard::crack
