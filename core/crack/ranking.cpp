#include "crack/ranking.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "crack/search.hpp"
#include "text/ascii.hpp"

namespace jumpboard::crack {
namespace {

/// The pairs were counted in other kinds of text than puzzles, so they are not trusted in full.
constexpr double pair_weight = 0.7;

/// That a writer picks one particular shift, or the reversed alphabet.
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

/// Caesar's 26 shifts, and Atbash. They are so few that even two words can single one out.
std::vector<Key> simple_keys(std::string_view alphabet) {
    std::vector<Key> keys(alphabet_size + 1);
    for (const char cipher : alphabet) {
        const int place = cipher - 'a';
        for (int shift = 0; shift < alphabet_size; ++shift) {
            keys[shift].decide(cipher, static_cast<char>('a' + (place + shift) % alphabet_size));
        }
        keys.back().decide(cipher, static_cast<char>('z' - place));
    }
    return keys;
}

bool agrees(const Key& key, const Key& pins, std::string_view alphabet) {
    return std::ranges::all_of(alphabet, [&](char cipher) {
        const char plain = key.plain_of(cipher);
        return pins.is_decided(cipher) ? pins.plain_of(cipher) == plain : !pins.is_taken(plain);
    });
}

}  // namespace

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

}  // namespace jumpboard::crack
