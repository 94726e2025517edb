#include "crack/cryptogram.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "text/ascii.hpp"

namespace jumpboard::crack {
namespace {

/// Only this many bytes are searched for words.
constexpr std::size_t max_bytes = 100'000;
constexpr std::size_t max_word_length = 30;
constexpr std::size_t max_neighbours = 200;

/// Once the sample has this many letters, a word is added only if it has a letter that fewer than
/// `enough_words` of the sample's words have.
constexpr int enough_letters = 400;
constexpr int enough_words = 3;

/// Removes the first word from a text that starts with a letter.
std::string_view take_letters(std::string_view& text) {
    std::size_t size = 0;
    while (size < text.size() && (is_letter(text[size]) || text[size] == '\'')) {
        ++size;
    }
    // An apostrophe at the end may be a closing quotation mark, so it is left out.
    const std::string_view word = trim(text.substr(0, size), "'");
    text.remove_prefix(word.size());
    return word;
}

/// Removes what comes before the next letter.
std::string_view take_gap(std::string_view& text) {
    const std::string_view gap(text.begin(), std::ranges::find_if(text, is_letter));
    text.remove_prefix(gap.size());
    return gap;
}

std::string alphabet_of(std::string_view text) {
    std::array<bool, 256> seen{};
    for (const char character : text) {
        seen[static_cast<unsigned char>(character)] = true;
    }

    std::string alphabet;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        if (seen[letter] || seen[to_upper(letter)]) {
            alphabet += letter;
        }
    }
    return alphabet;
}

/// Chooses the words that go into a cryptogram.
class Sampler {
public:
    explicit Sampler(Cryptogram& cryptogram) : cryptogram_(cryptogram) {}

    /// The word's index, unless it is left out.
    std::optional<int> offer(const std::string& word) {
        if (word.size() > max_word_length) {
            cryptogram_.has_endless_word = true;
            return std::nullopt;
        }

        Strings& words = cryptogram_.words;
        const auto found = std::ranges::find(words, word);
        if (found != words.end()) {
            return static_cast<int>(found - words.begin());
        }
        if (!is_wanted(word)) {
            return std::nullopt;
        }

        for (const char letter : alphabet_of(word)) {
            ++words_with_[letter - 'a'];
        }
        cryptogram_.letter_count += static_cast<int>(word.size());
        words.push_back(word);
        return static_cast<int>(words.size()) - 1;
    }

private:
    [[nodiscard]] bool is_wanted(std::string_view word) const {
        const auto is_rare = [&](char character) {
            return is_lower(character) && words_with_[character - 'a'] < enough_words;
        };
        return cryptogram_.letter_count < enough_letters || std::ranges::any_of(word, is_rare);
    }

    Cryptogram& cryptogram_;
    std::array<int, alphabet_size> words_with_{};
};

}  // namespace

Cryptogram read_cryptogram(std::string_view text) {
    Cryptogram cryptogram{.alphabet = alphabet_of(text)};
    Sampler sampler(cryptogram);
    std::optional<int> previous;

    std::string_view rest = text.substr(0, max_bytes);
    for (std::string_view gap = take_gap(rest); !rest.empty(); gap = take_gap(rest)) {
        const std::optional<int> index =
            sampler.offer(lower_cased(std::string(take_letters(rest))));
        const bool has_room = cryptogram.neighbours.size() < max_neighbours;
        if (previous && index && is_all_blank(gap) && has_room) {
            cryptogram.neighbours.emplace(*previous, *index);
        }
        previous = index;
    }
    return cryptogram;
}

}  // namespace jumpboard::crack
