// The edits that need to know the rules.
#pragma once

#include <string>

#include "puzzles/crypt-kicker/cipher.hpp"

namespace jumpboard::crypt_kicker {

Message starter();

struct Encipher {
    StringList lines;
    std::string alphabet;  ///< the cipher letter for each plain letter from a

    static void fields(auto& self, auto& field) {
        field("lines", self.lines);
        field("alphabet", self.alphabet);
    }
};

/// Refuses an alphabet that is not the 26 letters in some order.
Message encipher(const Encipher& request);

/// Enciphers what someone wrote as one case that deciphers back to it: blank lines are left out,
/// and the pangram goes first unless the lines already give the right key.
Message compose(const Encipher& request);

}  // namespace jumpboard::crypt_kicker
