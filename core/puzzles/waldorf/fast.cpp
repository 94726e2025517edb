// Faster searches that find the same placements as solver.hpp: one for grids of about the judge's
// size, one for far larger grids and word lists, and one for long words.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "puzzles/waldorf/solver.hpp"

namespace jumpboard::waldorf {
namespace {

// ---- Small grids: try sixteen start squares at once

constexpr char border = '#';
constexpr ByteTable<'A', 'Z'> lower_case(to_lower);

class BlockSearch {
public:
    explicit BlockSearch(const Letters& letters)
        : stride_(letters.columns() + 1), margin_(stride_ + (2 * block_size)) {
        cells_.assign((letters.rows() * stride_) + (2 * margin_), border);
        for (int row = 0; row < letters.rows(); ++row) {
            translate(as_text(letters.row(row)), lower_case,
                      std::span(cells_).subspan(margin_ + (row * stride_)));
        }
    }

    /// Follows the word from sixteen start squares at once, dropping each start as it goes wrong.
    [[nodiscard]] std::optional<Placement> find(std::string_view word) const {
        const int grid_size = static_cast<int>(cells_.size()) - (2 * margin_);
        for (int first = 0; first < grid_size; first += block_size) {
            const char* const starts = &cells_[margin_ + first];
            BlockMask open = block::equal_to(starts, to_lower(word.front()));
            std::optional<Placement> found;

            // A quick look for the second letter all round spares most blocks the loop below.
            if (word.size() > 1) {
                BlockMask beside = 0;
                for (const Direction direction : compass) {
                    beside |= block::equal_to(starts + step_of(direction), to_lower(word[1]));
                }
                open &= beside;
            }

            for (std::size_t way = 0; open != 0 && way < compass.size(); ++way) {
                const int step = step_of(compass[way]);
                BlockMask fitting = open;
                for (int index = 1; fitting != 0 && index < std::ssize(word); ++index) {
                    fitting &= block::equal_to(starts + (index * step), to_lower(word[index]));
                }
                if (fitting != 0) {
                    const int start = std::countr_zero(fitting);
                    found = {{(first + start) / stride_, (first + start) % stride_}, compass[way]};
                    // Only an earlier start can still be better.
                    open &= (1U << start) - 1;
                }
            }
            if (found) {
                return found;
            }
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] int step_of(Direction way) const { return (way.down * stride_) + way.right; }

    /// The grid in lower case, with a border that no word can cross, so no bounds need checking.
    std::vector<char> cells_;
    int stride_;
    int margin_;
};

// ---- Large grids: find all words in one sweep, in time that grows with the grid plus the words

// A hash table from a node and a letter to a child. It is one flat array, since the search looks
// into it for most letters of the grid, and std::unordered_map would miss the cache twice each
// time.
class BranchTable {
public:
    /// 0 if there is none.
    [[nodiscard]] int find(std::uint32_t key) const { return slots_[place_of(key)].child; }

    void add(std::uint32_t key, int child) {
        if (2 * ++count_ > slots_.size()) {
            grow();
        }
        slots_[place_of(key)] = {key, child};
    }

private:
    struct Slot {
        std::uint32_t key = 0;
        int child = 0;
    };

    /// The slot that has the key, or else the empty one where it would go.
    [[nodiscard]] std::size_t place_of(std::uint32_t key) const {
        constexpr std::uint32_t golden_ratio = 0x9e3779b9;
        std::size_t place = (key * golden_ratio) >> shift_;
        while (slots_[place].child != 0 && slots_[place].key != key) {
            place = (place + 1) & (slots_.size() - 1);
        }
        return place;
    }

    void grow() {
        const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
        --shift_;
        for (const Slot& slot : old) {
            if (slot.child != 0) {
                slots_[place_of(slot.key)] = slot;
            }
        }
    }

    std::vector<Slot> slots_ = std::vector<Slot>(16);
    unsigned shift_ = 28;  ///< leaves as many bits of a hash as the slots need
    std::size_t count_ = 0;
};

// Aho-Corasick: reads a line of letters once, and knows after each letter which words end there.
//
// A node is a beginning of some word. Its fallback is the node for its longest proper ending, where
// reading goes on when the next letter leads nowhere. To hold 20 MB of words, a node takes only
// four bytes: most have one child, which is simply the next node, and the few branches go in a
// table.
class Automaton {
public:
    static constexpr int root = 0;

    /// No word may be empty. Those longer than `longest` are left out.
    Automaton(const Strings& words, bool backward, int longest)
        : backward_(backward), ends_(words.size(), root) {
        std::vector<Linking> waiting;
        waiting.reserve(words.size());
        std::size_t letters = 0;
        for (int word = 0; word < std::ssize(words); ++word) {
            if (std::ssize(words[word]) <= longest) {
                waiting.push_back({word});
                letters += words[word].size();
            }
        }

        nodes_.reserve(letters + 1);
        nodes_.push_back({.fallback = root});
        for (const Linking& linking : waiting) {
            add_word(words[linking.word]);
        }

        // A node's fallback is shorter than the node, so each round links at least the shortest
        // unlinked node, and the loop ends.
        while (!waiting.empty()) {
            for (Linking linking : std::exchange(waiting, {})) {
                if (!link_onward(linking, words[linking.word])) {
                    waiting.push_back(linking);
                }
            }
        }
    }

    /// The node that a whole word leads to; the root for one that was left out.
    [[nodiscard]] int end_of(int word) const { return ends_[word]; }

    [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
    [[nodiscard]] int fallback(int node) const { return nodes_[node].fallback; }

    [[nodiscard]] int next(int node, char letter) const {
        const unsigned code = code_of(letter);
        int found = child(node, code);
        while (found == root && node != root) {
            node = fallback(node);
            found = child(node, code);
        }
        return found;
    }

private:
    /// How far the linking of one word's nodes has come.
    struct Linking {
        int word = 0;
        int done = 0;       ///< how many of its letters have linked nodes
        int target = root;  ///< the fallback of the next letter's node
    };

    static constexpr std::uint32_t unlinked = (1U << 26U) - 1;

    struct Node {
        std::uint32_t fallback : 26 = root;  ///< enough for the 64 MiB of an input
        std::uint32_t onward : 5 = 0;        ///< the letter that leads to the next node, or 0
        std::uint32_t branches : 1 = 0;      ///< whether it has children in the table
    };

    /// 1 to 26, in either case.
    static unsigned code_of(char letter) { return static_cast<unsigned>(letter) & 31U; }

    static std::uint32_t key_of(int node, unsigned code) { return (32U * node) + code; }

    /// The root if there is none.
    [[nodiscard]] int child(int node, unsigned code) const {
        if (nodes_[node].onward == code) {
            return node + 1;
        }
        return nodes_[node].branches == 0 ? root : branches_.find(key_of(node, code));
    }

    [[nodiscard]] char letter_at(std::string_view word, int place) const {
        return word[backward_ ? word.size() - 1 - place : place];
    }

    void add_word(std::string_view word) {
        int node = root;
        for (int place = 0; place < std::ssize(word); ++place) {
            const unsigned code = code_of(letter_at(word, place));
            const int known = child(node, code);
            node = known != root ? known : add_child(node, code);
        }
    }

    int add_child(int node, unsigned code) {
        const int added = size();
        if (added == node + 1) {
            nodes_[node].onward = code;
        } else {
            nodes_[node].branches = 1;
            branches_.add(key_of(node, code), added);
        }
        nodes_.push_back({.fallback = unlinked});
        return added;
    }

    /// Sets fallbacks along a word. Gives false if it must wait for another word's nodes.
    ///
    /// The textbook links nodes depth by depth, which jumps to another word's memory for every
    /// letter. Staying with one word while its fallbacks are ready is several times faster on long
    /// words.
    bool link_onward(Linking& linking, std::string_view word) {
        int& node = ends_[linking.word];
        while (nodes_[linking.target].fallback != unlinked) {
            node = child(node, code_of(letter_at(word, linking.done)));
            nodes_[node].fallback = linking.target;
            if (++linking.done == std::ssize(word)) {
                return true;
            }
            linking.target = next(linking.target, letter_at(word, linking.done));
        }
        return false;
    }

    bool backward_;
    std::vector<Node> nodes_;
    BranchTable branches_;
    std::vector<int> ends_;
};

// Going through the grid in reading order advances every line that runs east, south-east, south or
// south-west by one letter at a time, so each line needs only its node in the automaton. The other
// four directions are the same lines, searched for the words spelled backward. Either way, a
// word's first match in one direction has its topmost, leftmost start.
constexpr std::array onward_directions = {east, south_east, south, south_west};

/// Calls `reach(cell, node)` for every cell, with the node that its line has got to.
void sweep(const Letters& letters, const auto& automaton, Direction direction, auto&& reach) {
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

Placements sweep_for_words(const WordSearch& search) {
    const auto& [letters, words] = search;
    Placements best(words.size());

    for (const bool backward : {false, true}) {
        const Automaton automaton(words, backward, std::max(letters.rows(), letters.columns()));
        std::vector<bool> ends_word(automaton.size());
        for (int word = 0; word < std::ssize(words); ++word) {
            ends_word[automaton.end_of(word)] = true;
        }

        for (const Direction direction : onward_directions) {
            const auto matches = first_matches(letters, automaton, ends_word, direction);
            for (int word = 0; word < std::ssize(words); ++word) {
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

// ---- Long words: look for their first letters, since an automaton of them would not fit the cache

/// In place of an automaton's node, the last few letters that were read, five bits each.
struct LastLetters {
    static constexpr int count = 6;

    static int next(int before, char letter) {
        constexpr unsigned all_but_oldest = (1U << (5U * (count - 1))) - 1;
        return static_cast<int>(((before & all_but_oldest) << 5U) | (letter & 31U));
    }
};

int fitting_letters(const Letters& letters, std::string_view word, const Placement& placement) {
    int count = 0;
    for (Cell cell = placement.start; count < std::ssize(word) && letters.contains(cell) &&
                                      to_lower(letters[cell]) == to_lower(word[count]);
         cell = cell + placement.direction) {
        ++count;
    }
    return count;
}

/// Gives up, to keep the time linear, if too many words start alike or fit only in part.
std::optional<Placements> sweep_for_beginnings(const WordSearch& search) {
    const Letters& letters = search.letters;
    const Strings& words = search.words;
    auto budget = std::ssize(letters.values());
    for (const std::string& word : words) {
        if (word.size() < LastLetters::count) {
            return std::nullopt;
        }
        budget += std::ssize(word);
    }

    Placements best(words.size());
    for (const bool backward : {false, true}) {
        // Words count from 1 here, and those with one beginning are chained.
        BranchTable last_with;
        std::vector<int> earlier(words.size() + 1);
        for (int number = 1; number <= std::ssize(words); ++number) {
            int key = 0;
            for (int place = 0; place < LastLetters::count; ++place) {
                const int column = backward ? LastLetters::count - 1 - place : place;
                key = LastLetters::next(key, words[number - 1][column]);
            }
            earlier[number] = last_with.find(key);
            last_with.add(key, number);
        }

        for (const Direction direction : onward_directions) {
            auto left = 2 * budget;
            sweep(letters, LastLetters(), direction, [&](Cell cell, int key) {
                for (int number = last_with.find(key); number != 0 && left > 0;
                     number = earlier[number]) {
                    const std::string_view word = words[number - 1];
                    const Placement found =
                        placement_at(cell, direction, backward, word.substr(0, LastLetters::count));
                    const int fitting = fitting_letters(letters, word, found);
                    left -= fitting;
                    if (fitting == std::ssize(word)) {
                        best[number - 1] =
                            std::min(found, best[number - 1].value_or(found), comes_first);
                    }
                }
            });
            if (left <= 0) {
                return std::nullopt;
            }
        }
    }
    return best;
}

}  // namespace

// ---- Choosing a search

Placements Puzzle::fast_solve(const WordSearch& search) {
    constexpr int max_side_for_blocks = 64;
    constexpr std::size_t max_words_for_blocks = 100;

    const int side = std::max(search.letters.rows(), search.letters.columns());
    if (side > max_side_for_blocks || search.words.size() > max_words_for_blocks) {
        std::optional<Placements> found = sweep_for_beginnings(search);
        return found ? std::move(*found) : sweep_for_words(search);
    }
    const BlockSearch blocks(search.letters);
    Placements placements;
    placements.reserve(search.words.size());
    for (const std::string& word : search.words) {
        placements.push_back(blocks.find(word));
    }
    return placements;
}

Occurrences fast_find_occurrences(const Letters& letters, std::string_view word, int max_listed) {
    Occurrences all;
    for (const bool backward : {false, true}) {
        const Automaton automaton({std::string(word)}, backward, static_cast<int>(word.size()));
        for (const Direction direction : onward_directions) {
            // One letter reads the same in every direction, and is still one occurrence.
            if (word.size() == 1 && (backward || direction != east)) {
                continue;
            }
            int count = 0;
            sweep(letters, automaton, direction, [&](Cell cell, int node) {
                if (node == automaton.end_of(0) && ++count <= max_listed) {
                    const Placement found = placement_at(cell, direction, backward, word);
                    all.first.insert(std::ranges::upper_bound(all.first, found, comes_first),
                                     found);
                }
            });
            all.total += count;
        }
    }
    all.first.resize(std::min(all.total, max_listed));
    return all;
}

}  // namespace jumpboard::waldorf
