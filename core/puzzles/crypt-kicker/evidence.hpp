// The key and the line that gave it, and why lines that nearly fit do not.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/puzzle.hpp"
#include "puzzles/crypt-kicker/cipher.hpp"

namespace jumpboard::crypt_kicker {

/// Two columns of a pangram-shaped line that no one key can satisfy together.
struct Clash {
    int line = 0;
    int earlier_column = 0;
    int column = 0;
    std::string reason;

    static void fields(auto& self, auto& field) {
        field("line", self.line);
        field("earlierColumn", self.earlier_column);
        field("column", self.column);
        field("reason", self.reason);
    }
};

struct Evidence {
    std::string summary;
    std::string pangram;
    std::optional<int> pangram_line;
    std::string key;   ///< the plain letter for each cipher letter from a; empty if there is none
    StringList plain;  ///< the deciphered lines
    std::vector<Clash> clashes;  ///< the first hundred

    static void fields(auto& self, auto& field) {
        field("summary", self.summary);
        field("pangram", self.pangram);
        field("pangramLine", self.pangram_line);
        field("key", self.key);
        field("plain", self.plain);
        field("clashes", self.clashes);
    }
};

Evidence explain(const Message& message, Focus focus);

}  // namespace jumpboard::crypt_kicker
