// Aho-Corasick: reads a line of letters once, and knows after each letter which words end there.
//
// A node is a beginning of some word. Its fallback is the node for its longest proper ending, where
// reading goes on when the next letter leads nowhere. To hold 20 MB of words, a node takes only
// four bytes: most have one child, which is simply the next node, and the few branches go in a
// table.
#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "text/string_list.hpp"

namespace jumpboard::waldorf {

class Automaton {
public:
    static constexpr int root = 0;

    /// Words longer than `longest` are left out.
    Automaton(const StringList& words, bool backward, int longest);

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
    struct Node {
        std::uint32_t fallback : 26;  ///< enough for the 64 MiB of an input
        std::uint32_t onward : 5;     ///< the letter that leads to the next node, or 0
        std::uint32_t branches : 1;   ///< whether it has children in the table
    };

    /// 1 to 26, in either case.
    static unsigned code_of(char letter) { return static_cast<unsigned>(letter) & 31U; }

    static std::uint32_t key_of(int node, unsigned code) { return (32U * node) + code; }

    /// The root if there is none.
    [[nodiscard]] int child(int node, unsigned code) const {
        if (nodes_[node].onward == code) {
            return node + 1;
        }
        if (nodes_[node].branches == 0) {
            return root;
        }
        const auto found = branches_.find(key_of(node, code));
        return found == branches_.end() ? root : found->second;
    }

    int add_child(int node, unsigned code);

    std::vector<Node> nodes_;
    std::unordered_map<std::uint32_t, int> branches_;
    std::vector<int> ends_;
};

}  // namespace jumpboard::waldorf
