// What is known of English: how common each word is, and which words go together.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "crack/spelling.hpp"

namespace jumpboard::crack {

/// A word's pattern of repeated letters, which a substitution keeps: "that" and "high" both give
/// "abca".
std::string pattern_of(std::string_view word);

/// The chance that a word of a text is a name, a typo, or too rare for the list.
inline constexpr double unknown_word_chance = 0.02;

struct KnownWord {
    std::string_view text;
    double chance = 0;  ///< the chance that a word of a text is this one
};

class English {
public:
    /// Each line of the list is a context, a score, and the words that have this score there:
    ///
    ///     * -9 about all       anywhere, each of these has a chance of exp(-9 / 2)
    ///     of 3 all course      after "of", each is exp(3 / 2) times as likely as elsewhere
    ///
    /// Refuses a list of another form.
    explicit English(std::string list);

    // The tables point into the list.
    English(const English&) = delete;
    English& operator=(const English&) = delete;

    [[nodiscard]] std::string_view list() const { return list_; }
    [[nodiscard]] const Spelling& spelling() const { return spelling_; }

    /// The known words that a cipher word could stand for.
    [[nodiscard]] std::span<const KnownWord> words_like(std::string_view cipher) const;

    /// The chance that a word of a text is this one. An unknown word gets a small chance, based on
    /// its spelling.
    [[nodiscard]] double chance_of(std::string_view word) const;

    /// The logarithm of how much likelier `second` is after `first` than elsewhere.
    [[nodiscard]] double affinity(std::string_view first, std::string_view second) const;

private:
    using Scores = std::unordered_map<std::string_view, double>;

    void read_line(std::string_view line);

    std::string list_;
    Scores chances_;
    std::unordered_map<std::string, std::vector<KnownWord>> by_pattern_;
    std::unordered_map<std::string_view, Scores> affinities_;
    Spelling spelling_;
};

}  // namespace jumpboard::crack
