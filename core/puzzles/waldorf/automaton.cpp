#include "puzzles/waldorf/automaton.hpp"

#include <algorithm>

namespace jumpboard::waldorf {

Automaton::Automaton(const StringList& words, bool backward, int longest)
    : ends_(words.size(), root) {
    const auto letter_of = [&](int word, std::size_t depth) {
        const std::string_view letters = words[word];
        return letters[backward ? letters.size() - 1 - depth : depth];
    };

    std::vector<int> growing;
    std::size_t letters = 0;
    for (int word = 0; word < words.size(); ++word) {
        if (std::ssize(words[word]) <= longest) {
            growing.push_back(word);
            letters += words[word].size();
        }
    }

    nodes_.reserve(letters + 1);
    nodes_.push_back({});
    for (const int word : growing) {
        int node = root;
        for (std::size_t depth = 0; depth < words[word].size(); ++depth) {
            const unsigned code = code_of(letter_of(word, depth));
            const int known = child(node, code);
            node = known != root ? known : add_child(node, code);
        }
    }

    // A fallback is shorter than its node, so going by depth finds each one ready when needed.
    for (std::size_t depth = 0; !growing.empty(); ++depth) {
        for (const int word : growing) {
            const char letter = letter_of(word, depth);
            const int parent = ends_[word];
            ends_[word] = child(parent, code_of(letter));
            nodes_[ends_[word]].fallback = parent == root ? root : next(fallback(parent), letter);
        }
        std::erase_if(growing, [&](int word) { return words[word].size() == depth + 1; });
    }
}

int Automaton::add_child(int node, unsigned code) {
    const int added = size();
    if (added == node + 1) {
        nodes_[node].onward = code;
    } else {
        nodes_[node].branches = 1;
        branches_[key_of(node, code)] = added;
    }
    nodes_.push_back({});
    return added;
}

}  // namespace jumpboard::waldorf
