// What the page says and draws about an answer, and the edits that need the rules.
#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "puzzles/waldorf/solver.hpp"
#include "text/diagnostic.hpp"

namespace jumpboard::waldorf {
namespace {

constexpr char filler = 'x';

std::string describe_word(std::string_view word, const std::optional<Placement>& placement,
                          int occurrences) {
    if (!placement) {
        return concat(quoted(word), " is nowhere in the grid.");
    }
    if (occurrences == 1) {
        return concat(quoted(word), " occurs once, starting on ", name_of(placement->start), '.');
    }
    return concat(quoted(word), " occurs ", occurrences, " times. The topmost start, and of those ",
                  "the leftmost, is ", name_of(placement->start), '.');
}

std::string describe_all(const WordSearch& search, const Evidence& evidence) {
    const auto& placements = evidence.placements;
    const auto absent = std::ranges::find_if(placements, [](const auto& found) { return !found; });
    if (absent != placements.end()) {
        return describe_word(search.words[static_cast<int>(absent - placements.begin())], {}, 0);
    }
    if (placements.size() < 2) {
        return placements.empty() ? "There is no word to look for." : "The word is in the grid.";
    }
    return concat("All ", placements.size(), " words are in the grid.");
}

bool starts_at(const Letters& letters, std::string_view word, Cell start) {
    return letters.contains(start) && std::ranges::any_of(compass, [&](Direction direction) {
               return fits(letters, word, {start, direction});
           });
}

std::string compare_starts(const Letters& letters, std::string_view word, Cell right,
                           const std::optional<Cell>& own) {
    if (!own) {
        return concat(quoted(word), " starts on ", name_of(right), '.');
    }
    if (starts_at(letters, word, *own)) {
        return concat(quoted(word), " does start on ", name_of(*own), ", but ", name_of(right),
                      " is ",
                      own->row == right.row ? "further left in the same row." : "higher up.");
    }

    return concat(quoted(word), " cannot be read in a straight line from ", name_of(*own),
                  ". It starts on ", name_of(right), '.');
}

}  // namespace

Occurrences find_occurrences(const Letters& letters, std::string_view word, int max_listed) {
    // One letter reads the same in every direction, and is still one occurrence.
    const std::span directions(compass.data(), word.size() == 1 ? 1 : compass.size());
    Occurrences all;
    for (const Cell start : letters.cells()) {
        for (const Direction direction : directions) {
            if (fits(letters, word, {start, direction}) && ++all.total <= max_listed) {
                all.first.push_back({start, direction});
            }
        }
    }
    return all;
}

Outcome Puzzle::outcome(const Answer& answer) {
    const bool all_found = std::ranges::count(answer, std::optional<Placement>()) == 0;
    return {all_found ? "all found" : "word missing", all_found};
}

/// `focus` is the index of the chosen word.
Evidence Puzzle::explain(const WordSearch& search, const Answer& answer, Focus focus) {
    Evidence evidence{.placements = answer,
                      .alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
                      .filler = {filler}};

    const int chosen = focus.value_or(-1);
    if (chosen < 0 || chosen >= std::ssize(search.words)) {
        evidence.summary = describe_all(search, evidence);
        return evidence;
    }

    const std::string_view word = search.words[chosen];
    constexpr int max_others = 50;
    constexpr auto find = has_fast_code ? fast_find_occurrences : find_occurrences;
    const Occurrences all = find(search.letters, word, 1 + max_others);
    evidence.occurrences = all.total;
    if (all.total > 0) {
        evidence.others.assign(all.first.begin() + 1, all.first.end());
    }
    evidence.summary = describe_word(word, evidence.placements[chosen], evidence.occurrences);
    return evidence;
}

Review Puzzle::review(const WordSearch& search, const Answer& answer,
                      const Comparison& comparison) {
    Review result;
    for (int index = 0; index < std::ssize(search.words); ++index) {
        std::string_view line =
            index < std::ssize(comparison.given) ? std::string_view(comparison.given[index]) : "";
        result.squares.push_back(take_square(line));
    }

    if (comparison.line < std::ssize(search.words)) {
        const std::string_view word = search.words[comparison.line];
        if (const std::optional<Placement> right = answer[comparison.line]) {
            result.reason =
                compare_starts(search.letters, word, right->start, result.squares[comparison.line]);
        }
    }
    return result;
}

WordSearch Puzzle::new_case() {
    WordSearch search{.letters = Letters(5, 5, filler), .words = {"word"}};
    std::ranges::copy(search.words[0], search.letters.values().begin());
    return search;
}

WordSearch resize(const Resize& request) {
    if (std::min(request.rows, request.columns) < 1 ||
        std::max(request.rows, request.columns) > max_squares_a_side) {
        refuse(concat("A grid has 1 to ", max_squares_a_side, " letters a side."));
    }

    const Letters& old = request.search.letters;
    Letters letters(request.rows, request.columns);
    for (const Cell cell : letters.cells()) {
        letters[cell] = old.contains(cell) ? old[cell] : filler;
    }
    return {letters, request.search.words};
}

}  // namespace jumpboard::waldorf
