#include "puzzles/waldorf/evidence.hpp"

#include <algorithm>

#include "puzzles/waldorf/solver.hpp"
#include "puzzles/waldorf/sweep.hpp"

namespace jumpboard::waldorf {
namespace {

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
    Evidence evidence{.placements = Solver().find_words(search)};

    const int chosen = focus.value_or(-1);
    if (chosen < 0 || chosen >= search.words.size()) {
        evidence.summary = describe_all(search, evidence);
        return evidence;
    }

    const std::string_view word = search.words[chosen];
    constexpr int most_others = 50;
    const Occurrences all = sweep_for_occurrences(search.letters, word, 1 + most_others);
    evidence.occurrences = all.total;
    if (all.total > 0) {
        evidence.others.assign(all.first.begin() + 1, all.first.end());
    }
    evidence.summary = describe_word(word, evidence.placements[chosen], evidence.occurrences);
    return evidence;
}

}  // namespace jumpboard::waldorf
