// How much a string looks like a word, for names and other words that no list has.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "text/ascii.hpp"

namespace jumpboard::crack {

/// Letter trigrams, counted in known words. A word has lower-case letters and apostrophes.
class Spelling {
public:
    void learn(std::string_view word) {
        for_each_trigram(word, [&](int first, int second, int third) {
            anywhere_.add(third);
            after_one_[second].add(third);
            after_two_[first * symbols + second].add(third);
        });
    }

    /// The chance that a new word is spelled like this.
    [[nodiscard]] double chance_of(std::string_view word) const {
        double chance = 1;
        for_each_trigram(word, [&](int first, int second, int third) {
            const double after_one = after_one_[second].chance_of(third, chance_anywhere(third));
            chance *= after_two_[first * symbols + second].chance_of(third, after_one);
        });
        return chance;
    }

    /// The chance of a letter or an apostrophe when its neighbours are not known.
    [[nodiscard]] double chance_alone(char character) const {
        return chance_anywhere(symbol_of(character));
    }

    /// The chance that a word ends, when its letters are not known.
    [[nodiscard]] double chance_of_ending() const { return chance_anywhere(edge); }

private:
    static constexpr int apostrophe = alphabet_size;
    static constexpr int edge = alphabet_size + 1;  ///< stands before and after each word
    static constexpr int symbols = alphabet_size + 2;

    /// The symbols that have followed one context.
    struct Followers {
        std::array<int, symbols> counts{};
        int total = 0;

        void add(int symbol) {
            ++counts[symbol];
            ++total;
        }

        /// `fallback` is the chance after a shorter context. It matters most where counts are few.
        [[nodiscard]] double chance_of(int symbol, double fallback) const {
            constexpr double fallback_weight = 20;
            return (counts[symbol] + fallback_weight * fallback) / (total + fallback_weight);
        }
    };

    static int symbol_of(char character) {
        return is_lower(character) ? character - 'a' : apostrophe;
    }

    /// Calls `use(first, second, third)` for each three symbols in a row.
    template <class Use>
    static void for_each_trigram(std::string_view word, const Use& use) {
        int first = edge;
        int second = edge;
        for (const char character : word) {
            const int third = symbol_of(character);
            use(first, second, third);
            first = second;
            second = third;
        }
        use(first, second, edge);
    }

    [[nodiscard]] double chance_anywhere(int symbol) const {
        return anywhere_.chance_of(symbol, 1.0 / symbols);
    }

    Followers anywhere_;
    std::vector<Followers> after_one_ = std::vector<Followers>(symbols);
    std::vector<Followers> after_two_ = std::vector<Followers>(symbols * symbols);
};

}  // namespace jumpboard::crack
