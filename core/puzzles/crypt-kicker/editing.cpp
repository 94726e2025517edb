#include "puzzles/crypt-kicker/editing.hpp"

#include "text/diagnostic.hpp"

namespace jumpboard::crypt_kicker {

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
        std::string cipher(line);
        for (char& character : cipher) {
            character = key.decipher(character);
        }
        message.lines.push_back(cipher);
    }
    return message;
}

}  // namespace jumpboard::crypt_kicker
