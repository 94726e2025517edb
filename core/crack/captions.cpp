#include "crack/captions.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string>

#include "text/ascii.hpp"

namespace jumpboard::crack {
namespace {

/// Only this many bytes are searched for captions.
constexpr std::size_t caption_reach = 100'000;

/// A cipher text hardly ever spells one of these by chance. The last two are from the example
/// that newspapers print above the puzzle.
constexpr std::array headings = {"cryptoquote", "cryptoquotes", "cryptoquip",
                                 "cryptogram",  "cryptograms",  "cipher",
                                 "puzzle",      "axydlbaaxr",   "longfellow"};
constexpr std::array clues = {"clue", "clues", "hint", "hints", "equals", "yesterday"};

/// The letters of a date or a byline, after a heading.
constexpr int longest_subtitle = 24;

/// Fewer letters than this can be common words by chance.
constexpr int telling_length = 9;
constexpr double common_word_chance = 1e-6;

/// A run of letters.
struct Word {
    std::string_view place;
    std::string lower_case;
};

using Words = std::span<const Word>;

std::vector<Word> words_in(std::string_view line) {
    std::vector<Word> words;
    for (auto start = std::ranges::find_if(line, is_letter); start != line.end();) {
        const std::string_view place(start, std::find_if_not(start, line.end(), is_letter));
        words.push_back({place, lower_cased(std::string(place))});
        start = std::find_if(place.end(), line.end(), is_letter);
    }
    return words;
}

/// Where the wanted words start in a part of their line.
std::vector<std::size_t> offsets_in(std::string_view part, Words words, const auto& wanted) {
    std::vector<std::size_t> offsets;
    for (const auto& [place, lower_case] : words) {
        const std::ptrdiff_t offset = place.data() - part.data();
        if (offset >= 0 && offset < std::ssize(part) &&
            std::ranges::count(wanted, lower_case) > 0) {
            offsets.push_back(offset);
        }
    }
    return offsets;
}

std::ptrdiff_t count_letters(std::string_view text) {
    return std::ranges::count_if(text, is_letter);
}

/// "X = E", or several such pairs.
bool is_pairs(std::string_view line) {
    return contains(line, "=") && count_letters(line) == 2 * std::ranges::count(line, '=');
}

/// A label up to its colon. If much follows its last heading word, that is the cipher text.
std::string_view heading_in(std::string_view line, Words words) {
    const std::string_view label = line.substr(0, line.find(':'));
    const std::vector<std::size_t> offsets = offsets_in(label, words, headings);
    if (offsets.empty()) {
        return {};
    }
    const std::size_t end = std::min(label.find_first_of(" \t", offsets.back()), label.size());
    const bool is_all_heading = count_letters(label.substr(end)) <= longest_subtitle;
    return is_all_heading ? label : label.substr(0, end);
}

/// The part of a line that says what it is: all of it, a heading before the cipher text, or a clue
/// after it. Empty if there is none.
std::string_view named_caption(std::string_view line, Words words) {
    const std::string_view brackets = line.substr(std::min(line.find_last_of("(["), line.size()));
    if (!offsets_in(brackets, words, clues).empty() || is_pairs(brackets)) {
        return brackets;
    }
    if (is_pairs(line)) {
        return line;
    }
    if (const auto offsets = offsets_in(line, words, clues); !offsets.empty()) {
        const std::size_t sentence = line.find_last_of(".!?", offsets.front()) + 1;
        return trim(line.substr(sentence));
    }
    return heading_in(line, words);
}

bool is_plain_english(const English& english, std::string_view line, Words words) {
    std::ptrdiff_t known = 0;
    for (const auto& [place, lower_case] : words) {
        if (place.size() > 2 && english.chance_of(lower_case) >= common_word_chance) {
            known += std::ssize(place);
        }
    }
    return known >= telling_length && 2 * known > count_letters(line);
}

}  // namespace

std::vector<std::string_view> find_captions(const English& english, std::string_view text) {
    std::vector<std::string_view> captions;
    std::ptrdiff_t caption_letters = 0;
    std::ptrdiff_t other_letters = 0;
    for (text = text.substr(0, caption_reach); !text.empty();) {
        // Unlike a puzzle's input, this text keeps its own line ends, which may be a lone CR.
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(std::min(line.size() + 1, text.size()));

        const std::vector<Word> words = words_in(line);
        const std::string_view caption =
            is_plain_english(english, line, words) ? line : named_caption(line, words);
        if (!caption.empty()) {
            captions.push_back(caption);
        }
        caption_letters += count_letters(caption);
        other_letters += count_letters(line) - count_letters(caption);
    }

    // A text that is nearly all plain has no cipher in it, only a few odd lines.
    return 5 * other_letters > caption_letters ? captions : std::vector<std::string_view>();
}

}  // namespace jumpboard::crack
