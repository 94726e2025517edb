#include "crack/english.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <utility>

#include "crack/key.hpp"
#include "text/diagnostic.hpp"

namespace jumpboard::crack {
namespace {

[[noreturn]] void refuse_list() {
    refuse("The word list is damaged.");
}

/// The list stores twice each logarithm, rounded, which keeps its numbers short.
double logarithm_from(std::string_view score) {
    std::int8_t halves = 0;
    const char* const end = score.data() + score.size();
    const auto [stop, error] = std::from_chars(score.data(), end, halves);
    if (error != std::errc() || stop != end) {
        refuse_list();
    }
    return halves / 2.0;
}

double find_or_zero(const auto& scores, std::string_view word) {
    const auto found = scores.find(word);
    return found == scores.end() ? 0 : found->second;
}

}  // namespace

std::string pattern_of(std::string_view word) {
    Key renaming;
    char next = 'a';
    for (const char character : word) {
        if (is_lower(character) && !renaming.is_decided(character)) {
            renaming.pair(character, next++);
        }
    }
    return renaming.decipher(std::string(word));
}

English::English(std::string list) : list_(std::move(list)) {
    for (std::string_view rest = list_; !rest.empty();) {
        read_line(take_line(rest));
    }
    if (chances_.empty()) {
        refuse_list();
    }
}

void English::read_line(std::string_view line) {
    const std::string_view context = take_word(line);
    const double logarithm = logarithm_from(take_word(line));
    const double chance = std::exp(logarithm);

    for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
        if (!std::ranges::all_of(word, [](char each) { return is_lower(each) || each == '\''; })) {
            refuse_list();
        }
        if (context == "*") {
            chances_[word] = chance;
            by_pattern_[pattern_of(word)].push_back({word, chance});
            spelling_.learn(word);
        } else {
            affinities_[context][word] = logarithm;
        }
    }
}

std::span<const KnownWord> English::words_like(std::string_view cipher) const {
    const auto found = by_pattern_.find(pattern_of(cipher));
    if (found == by_pattern_.end()) {
        return {};
    }
    return found->second;
}

double English::chance_of(std::string_view word) const {
    return find_or_zero(chances_, word) + unknown_word_chance * spelling_.chance_of(word);
}

double English::affinity(std::string_view first, std::string_view second) const {
    const auto found = affinities_.find(first);
    return found == affinities_.end() ? 0 : find_or_zero(found->second, second);
}

}  // namespace jumpboard::crack
