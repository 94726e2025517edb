// Going through the grid in reading order advances every line that runs east, south-east, south or
// south-west by one letter at a time, so each line needs only its node in the automaton. The other
// four directions are the same lines, searched for the words spelled backward. Either way, a
// word's first match in one direction has its topmost, leftmost start.
#include "puzzles/waldorf/sweep.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

#include "puzzles/waldorf/automaton.hpp"

namespace jumpboard::waldorf {
namespace {

constexpr std::array onward_directions = {east, south_east, south, south_west};

/// Calls `reach(cell, node)` for every cell, with the node that its line has got to.
void sweep(const Letters& letters, const Automaton& automaton, Direction direction, auto&& reach) {
    // One spare place at each end stands for the lines that start at the edge.
    std::vector<int> above(letters.columns() + 2, Automaton::root);
    std::vector<int> here = above;
    for (int row = 0; row < letters.rows(); ++row) {
        const std::vector<int>& before = direction.down == 0 ? here : above;
        for (int column = 0; column < letters.columns(); ++column) {
            const Cell cell = {row, column};
            here[column + 1] = automaton.next(before[column + 1 - direction.right], letters[cell]);
            reach(cell, here[column + 1]);
        }
        std::swap(above, here);
    }
}

/// The placement of a word whose match ended on `cell`.
Placement placement_at(Cell cell, Direction direction, bool backward, std::string_view word) {
    if (backward) {
        return {cell, -direction};
    }
    return {cell + (-direction * (static_cast<int>(word.size()) - 1)), direction};
}

bool comes_first(const Placement& one, const Placement& other) {
    const auto rank = [](const Placement& placement) {
        return std::pair(placement.start, std::ranges::find(compass, placement.direction));
    };
    return rank(one) < rank(other);
}

/// Where each node that ends a word is first reached, itself or as the ending of a longer one.
std::unordered_map<int, Cell> first_matches(const Letters& letters, const Automaton& automaton,
                                            const std::vector<bool>& ends_word,
                                            Direction direction) {
    std::unordered_map<int, Cell> matches;
    std::vector<bool> reached(automaton.size());
    reached[Automaton::root] = true;
    sweep(letters, automaton, direction, [&](Cell cell, int node) {
        for (; !reached[node]; node = automaton.fallback(node)) {
            reached[node] = true;
            if (ends_word[node]) {
                matches[node] = cell;
            }
        }
    });
    return matches;
}

}  // namespace

std::vector<std::optional<Placement>> sweep_for_words(const WordSearch& search) {
    const auto& [letters, words] = search;
    std::vector<std::optional<Placement>> best(words.size());

    for (const bool backward : {false, true}) {
        const Automaton automaton(words, backward, std::max(letters.rows(), letters.columns()));
        std::vector<bool> ends_word(automaton.size());
        for (int word = 0; word < words.size(); ++word) {
            ends_word[automaton.end_of(word)] = true;
        }

        for (const Direction direction : onward_directions) {
            const auto matches = first_matches(letters, automaton, ends_word, direction);
            for (int word = 0; word < words.size(); ++word) {
                if (const auto match = matches.find(automaton.end_of(word));
                    match != matches.end()) {
                    const Placement found =
                        placement_at(match->second, direction, backward, words[word]);
                    best[word] = std::min(found, best[word].value_or(found), comes_first);
                }
            }
        }
    }
    return best;
}

Occurrences sweep_for_occurrences(const Letters& letters, std::string_view word, int most_listed) {
    Occurrences all;
    for (const bool backward : {false, true}) {
        const Automaton automaton({word}, backward, static_cast<int>(word.size()));
        for (const Direction direction : onward_directions) {
            // One letter reads the same in every direction, and is still one occurrence.
            if (word.size() == 1 && (backward || direction != east)) {
                continue;
            }
            int count = 0;
            sweep(letters, automaton, direction, [&](Cell cell, int node) {
                if (node == automaton.end_of(0) && ++count <= most_listed) {
                    const Placement found = placement_at(cell, direction, backward, word);
                    all.first.insert(std::ranges::upper_bound(all.first, found, comes_first),
                                     found);
                }
            });
            all.total += count;
        }
    }
    all.first.resize(std::min(all.total, most_listed));
    return all;
}

}  // namespace jumpboard::waldorf
