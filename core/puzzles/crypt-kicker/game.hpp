// The game: work out the key by hand.
#pragma once

#include <optional>
#include <string>

#include "judge/testing.hpp"
#include "puzzles/crypt-kicker/cipher.hpp"

namespace jumpboard::crypt_kicker {

struct Guesses {
    Message message;
    std::string key;  ///< the plain letter for each cipher letter from a, or a space

    static void fields(auto& self, auto& field) {
        field("message", self.message);
        field("key", self.key);
    }
};

struct Standing {
    std::string clashing;  ///< the cipher letters that share their plain letter with another

    /// The commonest cipher letter that is not right yet; null once the game is won.
    std::optional<std::string> next;

    static void fields(auto& self, auto& field) {
        field("clashing", self.clashing);
        field("next", self.next);
    }
};

/// Refuses a message that has no solution.
Standing assess(const Guesses& guesses);

Message deal(Random& random, Level level);

}  // namespace jumpboard::crypt_kicker
