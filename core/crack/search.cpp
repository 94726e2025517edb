#include "crack/search.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <string>
#include <tuple>
#include <unordered_map>

namespace jumpboard::crack {
namespace {

/// The beam's width times the number of letters. A longer text leaves less doubt, so it needs no
/// wide beam.
constexpr int work = 300'000;
constexpr int max_width = 3'000;

using Beam = std::vector<Guess>;

/// Prefers a letter whose words are nearly complete, because those rule out wrong keys soonest.
char next_letter(const Cryptogram& cryptogram, const Key& key, std::string_view undecided) {
    const auto is_decided = [&](char each) { return !is_lower(each) || key.is_decided(each); };

    PerLetter promise{};
    for (const std::string& word : cryptogram.words) {
        const auto decided = static_cast<double>(std::ranges::count_if(word, is_decided));
        for (const char character : word) {
            if (!is_decided(character)) {
                promise[character - 'a'] += (1 + decided) / static_cast<double>(word.size());
            }
        }
    }
    return std::ranges::max(undecided, {}, [&](char letter) { return promise[letter - 'a']; });
}

/// How one word's score changes when one of its letters is decided. Many keys of the beam agree on
/// the word's other letters, so the change is worked out once for each such partial spelling.
class WordStep {
public:
    WordStep(const English& english, std::string_view word, char cipher, const Key& any_key)
        : english_(english), word_(word), cipher_(cipher) {
        for (int column = 0; column < std::ssize(word); ++column) {
            if (is_lower(word[column]) && any_key.is_decided(word[column])) {
                decided_columns_.push_back(column);
            }
        }
    }

    /// Adds to `gains[k][p]` what the word gains if the beam's key k takes the plain letter p.
    void add_gains(const Beam& beam, std::vector<PerLetter>& gains) {
        std::vector<const Partial*> partial_of;
        partial_of.reserve(beam.size());
        for (const Guess& guess : beam) {
            partial_of.push_back(&enter(guess.key));
        }

        count_known_words();
        work_out_gains();

        for (std::size_t index = 0; index < beam.size(); ++index) {
            for (int plain = 0; plain < alphabet_size; ++plain) {
                gains[index][plain] += partial_of[index]->gains[plain];
            }
        }
    }

private:
    /// The word as far as some keys spell it, such as "t?e?".
    struct Partial {
        double unknown = 0;  ///< the chance of the unknown words that fit
        PerLetter known{};   ///< the chance of the known ones, by their letter in the new place
        PerLetter gains{};
    };

    /// The decided letters as a number. It wraps past 13 of them, where a collision is most
    /// unlikely.
    [[nodiscard]] std::uint64_t fingerprint(const auto& letter_at) const {
        std::uint64_t number = 0;
        for (const int column : decided_columns_) {
            number = number * (alphabet_size + 1) + (letter_at(column) - 'a');
        }
        return number;
    }

    const Partial& enter(const Key& key) {
        const auto letter_at = [&](int column) { return key.plain_of(word_[column]); };
        const auto [place, is_new] = partials_.try_emplace(fingerprint(letter_at));

        Partial& partial = place->second;
        if (is_new) {
            const Spelling& spelling = english_.spelling();
            partial.unknown = unknown_word_chance * spelling.chance_of_ending();
            for (const int column : decided_columns_) {
                partial.unknown *= spelling.chance_alone(letter_at(column));
            }
        }
        return partial;
    }

    void count_known_words() {
        const std::size_t new_column = word_.find(cipher_);
        for (const KnownWord& known : english_.words_like(word_)) {
            const auto letter_at = [&](int column) { return known.text[column]; };
            const auto found = partials_.find(fingerprint(letter_at));
            if (found != partials_.end()) {
                found->second.known[known.text[new_column] - 'a'] += known.chance;
            }
        }
    }

    void work_out_gains() {
        const auto repeats = static_cast<double>(std::ranges::count(word_, cipher_));
        PerLetter by_spelling{};
        PerLetter log_by_spelling{};
        for (int plain = 0; plain < alphabet_size; ++plain) {
            const double alone = english_.spelling().chance_alone(static_cast<char>('a' + plain));
            by_spelling[plain] = std::pow(alone, repeats);
            log_by_spelling[plain] = std::log(by_spelling[plain]);
        }

        for (auto& [number, partial] : partials_) {
            auto& [unknown, known, gains] = partial;
            const double before = std::accumulate(known.begin(), known.end(), unknown);
            const double log_unknown = std::log(unknown / before);
            for (int plain = 0; plain < alphabet_size; ++plain) {
                // Most letters make no known word, and those need no logarithm of their own.
                gains[plain] =
                    known[plain] == 0
                        ? log_unknown + log_by_spelling[plain]
                        : std::log((known[plain] + unknown * by_spelling[plain]) / before);
            }
        }
    }

    const English& english_;
    std::string_view word_;
    char cipher_;
    std::vector<int> decided_columns_;
    std::unordered_map<std::uint64_t, Partial> partials_;
};

/// One way to go on from a key of the beam.
struct Branch {
    double score = 0;
    int parent = 0;
    char plain = 'a';

    /// The better comes first. No two tie, so every standard library keeps the same ones.
    bool operator<(const Branch& other) const {
        return std::tie(other.score, parent, plain) < std::tie(score, other.parent, other.plain);
    }
};

/// The letters that the pins leave for a cipher letter.
std::string choices_for(char cipher, const Key& pins) {
    if (pins.is_decided(cipher)) {
        return {pins.plain_of(cipher)};
    }
    std::string choices;
    for (char plain = 'a'; plain <= 'z'; ++plain) {
        if (!pins.is_taken(plain)) {
            choices += plain;
        }
    }
    return choices;
}

std::vector<Branch> branches_of(const Beam& beam, const std::vector<PerLetter>& gains,
                                std::string_view choices) {
    std::vector<Branch> branches;
    branches.reserve(beam.size() * choices.size());
    for (int parent = 0; parent < std::ssize(beam); ++parent) {
        for (const char plain : choices) {
            if (!beam[parent].key.is_taken(plain)) {
                branches.push_back(
                    {beam[parent].score + gains[parent][plain - 'a'], parent, plain});
            }
        }
    }
    return branches;
}

Beam follow_best(const Beam& beam, std::vector<Branch> branches, char cipher, int width) {
    if (std::ssize(branches) > width) {
        std::nth_element(branches.begin(), branches.begin() + width, branches.end());
        branches.resize(width);
    }
    std::sort(branches.begin(), branches.end());

    Beam next;
    next.reserve(branches.size());
    for (const Branch& branch : branches) {
        next.push_back({beam[branch.parent].key, branch.score});
        next.back().key.pair(cipher, branch.plain);
    }
    return next;
}

}  // namespace

std::vector<Guess> search(const English& english, const Cryptogram& cryptogram, const Key& pins) {
    const int width = std::min(max_width, work / std::max(1, cryptogram.letter_count));
    Beam beam(1);

    for (std::string undecided = cryptogram.alphabet; !undecided.empty();) {
        // A pinned letter adds no branch, and narrows the choice for all the others.
        const auto pinned =
            std::ranges::find_if(undecided, [&](char letter) { return pins.is_decided(letter); });
        const Key& any_key = beam.front().key;
        const char cipher =
            pinned != undecided.end() ? *pinned : next_letter(cryptogram, any_key, undecided);
        std::erase(undecided, cipher);

        std::vector<PerLetter> gains(beam.size());
        for (const std::string& word : cryptogram.words) {
            if (is_one_of(cipher, word)) {
                WordStep(english, word, cipher, any_key).add_gains(beam, gains);
            }
        }
        beam =
            follow_best(beam, branches_of(beam, gains, choices_for(cipher, pins)), cipher, width);
    }
    return beam;
}

}  // namespace jumpboard::crack
