#include "puzzles/waldorf/evidence.hpp"

#include <algorithm>

#include "puzzles/waldorf/solver.hpp"

namespace jumpboard::waldorf {
namespace {

void list_occurrences(const Letters& letters, std::string_view word, Evidence& evidence) {
    constexpr std::size_t most_listed = 50;

    // One letter reads the same in every direction, and is still one occurrence.
    const auto directions = std::span(compass).first(word.size() == 1 ? 1 : compass.size());
    for (const Cell start : letters.cells()) {
        for (const Direction direction : directions) {
            if (fits(letters, word, {start, direction}) && ++evidence.occurrences > 1 &&
                evidence.others.size() < most_listed) {
                evidence.others.push_back({start, direction});
            }
        }
    }
}

std::string describe_word(std::string_view word, const std::optional<Placement>& placement,
                          int occurrences) {
    if (!placement) {
        return phrase(quoted(word), " is nowhere in the grid.");
    }
    if (occurrences == 1) {
        return phrase(quoted(word), " occurs once, starting on ", name_of(placement->start), '.');
    }
    return phrase(quoted(word), " occurs ", occurrences, " times. The topmost start, and of those ",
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
    return phrase("All ", placements.size(), " words are in the grid.");
}

}  // namespace

Evidence explain(const WordSearch& search, Focus focus) {
    Evidence evidence;
    for (const std::string_view word : search.words) {
        evidence.placements.push_back(find_word(search.letters, word));
    }

    const int chosen = focus.value_or(-1);
    if (chosen < 0 || chosen >= search.words.size()) {
        evidence.summary = describe_all(search, evidence);
        return evidence;
    }

    const std::string_view word = search.words[chosen];
    list_occurrences(search.letters, word, evidence);
    evidence.summary = describe_word(word, evidence.placements[chosen], evidence.occurrences);
    return evidence;
}

}  // namespace jumpboard::waldorf
