#include "crack/captions.hpp"

#include <algorithm>
#include <array>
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

Strings lower_case_words(std::string_view line) {
    std::string spaced = lower_cased(std::string(line));
    std::ranges::replace_if(spaced, [](char each) { return !is_lower(each); }, ' ');
    const std::vector<std::string_view> words = split_at_spaces(spaced);
    return {words.begin(), words.end()};
}

bool has_one_of(std::string_view text, const auto& wanted) {
    const Strings words = lower_case_words(text);
    return std::ranges::find_first_of(words, wanted) != words.end();
}

std::ptrdiff_t count_letters(std::string_view text) {
    return std::ranges::count_if(text, is_letter);
}

/// "X = E", or several such pairs.
bool is_pairs(std::string_view line) {
    return contains(line, "=") && count_letters(line) == 2 * std::ranges::count(line, '=');
}

/// From the first sentence that has a clue's word to the end of the line. Empty if there is none.
std::string_view clue_in(std::string_view line) {
    while (!line.empty()) {
        const std::size_t length = std::min(line.find_first_of(".!?"), line.size() - 1) + 1;
        if (has_one_of(line.substr(0, length), clues)) {
            break;
        }
        line.remove_prefix(length);
    }
    return trim(line);
}

/// A label up to its colon. If much follows its last heading word, that is the cipher text.
std::string_view heading_in(std::string_view line) {
    const std::string_view label = line.substr(0, line.find(':'));
    std::size_t following = label.size();
    for (std::string_view rest = label; !trim(rest).empty();) {
        if (has_one_of(take_word(rest), headings)) {
            following = rest.size();
        }
    }

    const std::size_t end = label.size() - following;
    const bool is_all_heading = end > 0 && count_letters(label.substr(end)) <= longest_subtitle;
    return is_all_heading ? label : label.substr(0, end);
}

/// The part of a line that says what it is: all of it, a heading before the cipher text, or a clue
/// after it. Empty if there is none.
std::string_view named_caption(std::string_view line) {
    const std::string_view brackets = line.substr(std::min(line.find_last_of("(["), line.size()));
    if (has_one_of(brackets, clues) || is_pairs(brackets)) {
        return brackets;
    }
    if (is_pairs(line)) {
        return line;
    }
    const std::string_view clue = clue_in(line);
    return clue.empty() ? heading_in(line) : clue;
}

bool is_plain_english(const English& english, std::string_view line) {
    std::ptrdiff_t known = 0;
    for (const std::string& word : lower_case_words(line)) {
        known +=
            word.size() > 2 && english.chance_of(word) >= common_word_chance ? std::ssize(word) : 0;
    }
    return known >= telling_length && 2 * known > count_letters(line);
}

}  // namespace

std::vector<std::string_view> find_captions(const English& english, std::string_view text) {
    std::vector<std::string_view> captions;
    std::ptrdiff_t caption_letters = 0;
    std::ptrdiff_t other_letters = 0;
    for (text = text.substr(0, caption_reach); !text.empty();) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(std::min(line.size() + 1, text.size()));

        const std::string_view caption =
            is_plain_english(english, line) ? line : named_caption(line);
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
