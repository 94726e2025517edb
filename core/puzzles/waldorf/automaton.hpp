// Aho-Corasick: reads a line of letters once, and knows after each letter which words end there.
//
// A node is a beginning of some word. Its fallback is the node for its longest proper ending, where
// reading goes on when the next letter leads nowhere. To hold 20 MB of words, a node takes only
// four bytes: most have one child, which is simply the next node, and the few branches go in a
// table.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "puzzles/waldorf/branch_table.hpp"
#include "text/string_list.hpp"

namespace jumpboard::waldorf {

class Automaton {
public:
    static constexpr int root = 0;

    /// No word may be empty. Those longer than `longest` are left out.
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
    struct Spelling;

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

    [[nodiscard]] char letter_at(std::string_view word, int place) const;
    void add_word(std::string_view word);
    int add_child(int node, unsigned code);

    /// Sets fallbacks along a word. Gives false if it must wait for another word's nodes.
    bool link_onward(Spelling& spelling, std::string_view word);

    bool backward_;
    std::vector<Node> nodes_;
    BranchTable branches_;
    std::vector<int> ends_;
};

}  // namespace jumpboard::waldorf
