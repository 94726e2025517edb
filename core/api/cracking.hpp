// The operation that breaks a substitution cipher with no known sentence.
#pragma once

#include <string>
#include <vector>

#include "api/value.hpp"
#include "crack/reading.hpp"

namespace jumpboard::api {

/// A cipher letter, and the plain letter that the user says it stands for.
struct Pin {
    std::string cipher;
    std::string plain;

    static void fields(auto& self, auto& field) {
        field("cipher", self.cipher);
        field("plain", self.plain);
    }
};

struct CrackRequest {
    Bytes input;
    std::vector<Pin> pins;
    Bytes words;  ///< the list that `English` reads; it is too large to be part of the module

    static void fields(auto& self, auto& field) {
        field("input", self.input);
        field("pins", self.pins);
        field("words", self.words);
    }
};

struct Cracked {
    crack::Legibility legibility = crack::Legibility::too_short;
    std::string reason;  ///< why there is no good reading; empty if there is one
    Bytes text;          ///< the input under the best key, even if that is no good reading
    std::vector<crack::LetterReading> letters;
    std::vector<std::string> captions;  ///< the parts that are not enciphered, in order

    static void fields(auto& self, auto& field) {
        field("legibility", self.legibility);
        field("reason", self.reason);
        field("text", self.text);
        field("letters", self.letters);
        field("captions", self.captions);
    }
};

Cracked crack_cipher(CrackRequest request);

}  // namespace jumpboard::api
