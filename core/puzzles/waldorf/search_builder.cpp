#include "puzzles/waldorf/search_builder.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "grid/shape.hpp"
#include "puzzle/adapter.hpp"
#include "puzzles/waldorf/solver.hpp"
#include "text/unicode.hpp"

namespace jumpboard::waldorf {
namespace {

constexpr Assumption split_word =
    on_lines("Spaces, hyphens or apostrophes inside a word", "dropped");
constexpr Assumption dotted_word = on_lines("Full stops in a word", "dropped");
constexpr Assumption accents = on_lines("Accents", "dropped");
constexpr Assumption several_words =
    on_lines("Words that are in the grid only apart", "read as separate words");
constexpr Assumption large_grid = past_the_limits("A grid of more than 50 letters a side");
constexpr Assumption word_count = past_the_limits("No words, or more than 20");

/// "cat" and "dog" for "cat dog". None for one word, or for a word that is spaced out.
std::vector<std::string_view> parts_of(std::string_view entry) {
    std::vector<std::string_view> parts;
    while (!entry.empty()) {
        const std::string_view part = entry.substr(0, entry.find_first_of(" \t-"));
        entry.remove_prefix(std::min(part.size() + 1, entry.size()));
        if (letters_of(part).size() > 1) {
            parts.push_back(part);
        } else if (!part.empty()) {
            return {};
        }
    }
    parts.resize(parts.size() > 1 ? parts.size() : 0);
    return parts;
}

}  // namespace

bool is_one_letter(std::string_view square) {
    return square.size() == 1 && is_letter(square.front());
}

std::string letters_of(std::string_view word) {
    std::string letters;
    for (std::size_t offset = 0; offset < word.size();) {
        const Character next = first_character(word.substr(offset));
        if (is_letter(word[offset])) {
            letters += word[offset];
        } else if (const std::optional<std::string_view> plain = without_accent(next.code)) {
            letters += *plain;
        } else if (!is_one_of(word[offset], within_a_word)) {
            fail_at_character(word, offset, "a letter from A to Z");
        }
        offset += next.size;
    }
    return letters;
}

int count_found(const WordSearch& search) {
    const Placements placements = Adapter<Puzzle>::solve(search);
    return static_cast<int>(std::ssize(placements) -
                            std::ranges::count(placements, std::optional<Placement>()));
}

void SearchBuilder::add_row(std::string_view line, int columns, std::string_view claim) {
    Letters& letters = search_.letters;
    if (rows_.empty()) {
        letters.reset(columns);
    }
    rows_.push_back(line);
    if (std::ssize(line) == columns && is_letters(line)) {
        letters.add_row(line);
        return;
    }

    const Row row = split_row(line);
    std::string kept;
    for (const std::string_view square : row.squares) {
        if (!is_one_letter(square)) {
            fail_at_square(square, "a letter from A to Z");
        }
        kept += square;
    }
    if (std::ssize(kept) != columns) {
        fail_at(line, concat("Row ", rows_.size(), " has ", count_of(kept.size(), "letter"),
                             ", but ", claim, ' ', columns, '.'));
    }
    accept_row(reader_, row, letters.rows() + 1, "rows count from 1 at the top");
    letters.add_row(kept);
}

void SearchBuilder::add_word(std::string_view place) {
    words_.push_back(place);
    search_.words.push_back(is_letters(place) ? std::string(place) : letters_of(place));
    if (search_.words.back().empty() || is_one_of(place.front(), within_a_word)) {
        fail_at_character(place, 0, "a letter from A to Z");
    }
}

/// Only the grid can tell "ice cream" from "cat dog". An entry is several words if it is not there
/// as one, and all of its parts are.
void SearchBuilder::part_run_together_words() {
    // One search for all of them, since a search of a large grid is slow to start.
    WordSearch trial{search_.letters};
    for (const std::string_view entry : words_) {
        trial.words.push_back(letters_of(entry));
        for (const std::string_view part : parts_of(entry)) {
            trial.words.push_back(letters_of(part));
        }
    }
    const Placements placements = Adapter<Puzzle>::solve(trial);

    search_.words.clear();
    auto whole = placements.begin();
    for (const std::string_view entry : std::exchange(words_, {})) {
        std::vector<std::string_view> parts = parts_of(entry);
        const auto next = whole + 1 + std::ssize(parts);
        const bool has_parts = std::find(whole + 1, next, std::optional<Placement>()) == next;
        if (!whole->has_value() && !parts.empty() && has_parts) {
            reader_.note(several_words, entry);
        } else {
            parts = {entry};
        }
        for (const std::string_view word : parts) {
            add_word(word);
        }
        whole = next;
    }
}

Located<WordSearch> SearchBuilder::finish(std::string_view text) {
    if (!std::ranges::all_of(words_, is_letters)) {
        part_run_together_words();
        for (const std::string_view word : words_) {
            if (word.find_first_of(" \t-'") != std::string_view::npos) {
                reader_.note(split_word, word);
            }
            if (contains(word, ".")) {
                reader_.note(dotted_word, word);
            }
            if (count_characters(word) < word.size()) {
                reader_.note(accents, word);
            }
        }
    }
    if (std::max(search_.letters.rows(), search_.letters.columns()) > max_side) {
        reader_.note(large_grid, text);
    }
    if (words_.empty() || words_.size() > max_words) {
        reader_.note(word_count, text.substr(text.rfind('\n') + 1));
    }
    return {std::move(search_), reader_.end_case(text, std::move(words_), std::move(rows_))};
}

}  // namespace jumpboard::waldorf
