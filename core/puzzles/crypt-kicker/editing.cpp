#include "puzzles/crypt-kicker/editing.hpp"

#include <algorithm>

#include "puzzles/crypt-kicker/solver.hpp"
#include "text/diagnostic.hpp"

namespace jumpboard::crypt_kicker {
namespace {

/// Holding the pangram is not enough: an earlier line may fit it too, with another key.
bool deciphers_to_itself(const StringList& lines) {
    const std::optional<FoundKey> found = find_key(lines);
    return found && std::ranges::all_of(pangram, [&](char character) {
               return found->key.decipher(character) == character;
           });
}

}  // namespace

Message starter() {
    return encipher({{pangram}, "bcdefghijklmnopqrstuvwxyza"});
}

Message encipher(const Encipher& request) {
    // Enciphering is deciphering with the pairs the other way round.
    Key key;
    bool complete = request.alphabet.size() == alphabet_size;
    for (int letter = 0; complete && letter < alphabet_size; ++letter) {
        const char image = request.alphabet[letter];
        complete = is_lower(image) && key.pair(static_cast<char>('a' + letter), image);
    }
    if (!complete) {
        refuse("A key has each of the 26 letters exactly once.");
    }

    Message message;
    for (const std::string_view line : request.lines) {
        message.lines.push_back(key.decipher_line(line));
    }
    return message;
}

Message compose(const Encipher& request) {
    StringList lines;
    if (!deciphers_to_itself(request.lines)) {
        lines.push_back(pangram);
    }
    for (const std::string_view line : request.lines) {
        if (!is_blank(line)) {
            lines.push_back(line);
        }
    }
    return encipher({lines, request.alphabet});
}

}  // namespace jumpboard::crypt_kicker
