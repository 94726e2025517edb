// Builds a word search from a list of words, as a user types or pastes it.
#include <algorithm>
#include <set>
#include <string>
#include <string_view>

#include "puzzle/adapter.hpp"
#include "puzzles/waldorf/hiding.hpp"
#include "puzzles/waldorf/search_builder.hpp"
#include "puzzles/waldorf/solver.hpp"

namespace jumpboard::waldorf {
namespace {

/// The size of the number or bullet that starts a text, or 0. A number with no mark after it must
/// be the one that is due, since it could also be part of a name.
std::size_t size_of_marker(std::string_view text, int due) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    if (!digits.empty() && digits.size() < text.size() && is_one_of(text[digits.size()], ".):")) {
        return digits.size() + 1;
    }
    const std::string_view word = take_word(text);
    return word == concat(due) || word == "*" || word == "•" ? word.size() : 0;
}

/// The list with a line break in place of each number or bullet.
std::string without_markers(std::string_view text) {
    std::string list;
    for (int due = 1; !text.empty();) {
        const bool starts_word = list.empty() || is_one_of(list.back(), " \t\n,;");
        const std::size_t marker =
            starts_word && !is_space(text.front()) ? size_of_marker(text, due) : 0;
        list += marker > 0 ? '\n' : text.front();
        text.remove_prefix(std::max<std::size_t>(marker, 1));
        due += marker > 0 ? 1 : 0;
    }
    return list;
}

/// Each word as it is written.
Strings listed_words(std::string_view typed) {
    const std::string list = without_markers(trim(typed, " \t\n"));
    // In a list with commas or line breaks, a space is part of a word, as in "ice cream".
    const bool is_list = list.find_first_of(",;\t\n") != std::string::npos;

    Strings entries(1);
    for (const char character : list) {
        // After an abbreviation, as in "St. Louis", the word goes on.
        const bool ends_word = character == ' ' && !is_list && !entries.back().ends_with('.');
        if (ends_word || is_one_of(character, ",;\t\n")) {
            entries.emplace_back();
        } else {
            entries.back() += character;
        }
    }

    Strings words;
    for (std::string_view entry : entries) {
        entry.remove_prefix(std::min(entry.find_first_not_of(within_a_word), entry.size()));
        if (!entry.empty()) {
            words.emplace_back(trim(entry, " -'"));
        }
    }
    return words;
}

std::string letters_to_hide(std::string_view word) {
    try {
        return letters_of(word);
    } catch (const ReadError& error) {
        refuse(concat("Found ", describe_character(error.place), " in ", quoted(word),
                      ", but a word search has only the letters A to Z."));
    }
}

}  // namespace

Built build(const WordList& list) {
    constexpr int max_words_on_a_sheet = 100;
    Strings words;
    Strings written;
    std::set<std::string> seen;
    for (const std::string& word : listed_words(Source(list.words).text())) {
        const std::string letters = letters_to_hide(word);
        if (!letters.empty() && seen.insert(lower_cased(letters)).second) {
            words.push_back(letters);
            written.push_back(word);
        }
    }
    if (words.empty() || words.size() > max_words_on_a_sheet) {
        refuse(concat("Give 1 to ", max_words_on_a_sheet,
                      " words, with spaces, commas or line breaks between them."));
    }

    // About half of the letters belong to words.
    std::size_t letters = 0;
    std::size_t side = 6;
    for (const std::string_view word : words) {
        letters += word.size();
        side = std::max(side, word.size());
    }
    while (side * side < 2 * letters) {
        ++side;
    }
    Random random(list.seed);
    const int size = static_cast<int>(std::min<std::size_t>(side, max_side + 1));
    const WordSearch search = hide(random, words, size, list.level);
    const std::string as_written = Adapter<Puzzle>::write({search.letters, written});
    return {search, join_cases(Puzzle::about.layout, {as_written})};
}

}  // namespace jumpboard::waldorf
