#include "puzzles/waldorf/automaton.hpp"

#include <utility>

namespace jumpboard::waldorf {

/// How far the linking of one word's nodes has come.
struct Automaton::Spelling {
    int word = 0;
    int done = 0;       ///< how many of its letters have linked nodes
    int target = root;  ///< the fallback of the next letter's node
};

Automaton::Automaton(const StringList& words, bool backward, int longest)
    : backward_(backward), ends_(words.size(), root) {
    std::vector<Spelling> waiting;
    waiting.reserve(words.size());
    std::size_t letters = 0;
    for (int word = 0; word < words.size(); ++word) {
        if (std::ssize(words[word]) <= longest) {
            waiting.push_back({word});
            letters += words[word].size();
        }
    }

    nodes_.reserve(letters + 1);
    nodes_.push_back({.fallback = root});
    for (const Spelling& spelling : waiting) {
        add_word(words[spelling.word]);
    }

    // A fallback is shorter than its node, so in each round the shortest unlinked node gets its
    // own.
    while (!waiting.empty()) {
        for (Spelling spelling : std::exchange(waiting, {})) {
            if (!link_onward(spelling, words[spelling.word])) {
                waiting.push_back(spelling);
            }
        }
    }
}

char Automaton::letter_at(std::string_view word, int place) const {
    return word[backward_ ? word.size() - 1 - place : place];
}

void Automaton::add_word(std::string_view word) {
    int node = root;
    for (int place = 0; place < std::ssize(word); ++place) {
        const unsigned code = code_of(letter_at(word, place));
        const int known = child(node, code);
        node = known != root ? known : add_child(node, code);
    }
}

int Automaton::add_child(int node, unsigned code) {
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

// The textbook goes depth by depth, which visits another word's memory for every letter. Staying
// with one word for as long as its fallbacks are ready is several times faster on long words.
bool Automaton::link_onward(Spelling& spelling, std::string_view word) {
    int& node = ends_[spelling.word];
    while (nodes_[spelling.target].fallback != unlinked) {
        node = child(node, code_of(letter_at(word, spelling.done)));
        nodes_[node].fallback = spelling.target;
        if (++spelling.done == std::ssize(word)) {
            return true;
        }
        spelling.target = next(spelling.target, letter_at(word, spelling.done));
    }
    return false;
}

}  // namespace jumpboard::waldorf
