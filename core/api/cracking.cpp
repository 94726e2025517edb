#include "api/cracking.hpp"

#include <memory>
#include <utility>

#include "text/encoding.hpp"
#include "text/sentence.hpp"
#include "text/source.hpp"

namespace jumpboard::api {
namespace {

/// Reading the list takes longer than a search, so the last one is kept for the next call.
const crack::English& english_from(std::string list) {
    static std::unique_ptr<const crack::English> kept;
    if (!kept || kept->list() != list) {
        kept = std::make_unique<const crack::English>(std::move(list));
    }
    return *kept;
}

char pinned_letter(std::string_view given) {
    if (given.size() != 1 || !is_letter(given.front())) {
        refuse(concat("A pin joins two letters from a to z, and ", quoted(given), " is not one."));
    }
    return to_lower(given.front());
}

crack::Key key_from(const std::vector<Pin>& pins) {
    crack::Key key;
    for (const Pin& pin : pins) {
        const char cipher = pinned_letter(pin.cipher);
        const char plain = pinned_letter(pin.plain);
        if (key.plain_of(cipher) == plain) {
            continue;
        }
        if (key.is_decided(cipher)) {
            refuse(concat('"', cipher, "\" is pinned to two letters."));
        }
        if (key.is_taken(plain)) {
            refuse(concat("Two letters are pinned to \"", plain, "\"."));
        }
        key.pair(cipher, plain);
    }
    return key;
}

/// The search needs plain apostrophes, but the user gets their own punctuation back. Only
/// ligatures are taken apart, since their letters must change.
std::string own_text(const Source& source) {
    const std::string decoded = to_utf8(source.bytes(), guess_encoding(source.bytes()));
    constexpr std::string_view ligature_start = "\xEF\xAC";

    std::string text;
    std::string_view rest = decoded;
    while (contains(rest, ligature_start)) {
        text += rest.substr(0, rest.find(ligature_start));
        rest.remove_prefix(rest.find(ligature_start));
        const PlainCharacter character = first_plain_character(rest);
        text += character.plain;
        rest.remove_prefix(character.size);
    }
    return text.append(rest);
}

std::string reason_for(const crack::Decryption& reading, bool has_pins) {
    if (reading.legibility == crack::Legibility::english) {
        return "";
    }
    if (reading.letters.empty()) {
        return "The text has no letters from a to z.";
    }
    if (reading.legibility == crack::Legibility::too_short) {
        return "The text is too short to tell. Give more of it, or pin a letter that you know.";
    }
    if (has_pins) {
        return "No key with these pins makes English of it. One of them may be wrong.";
    }
    return "No key makes English of it. It may be another language or another kind of cipher, "
           "or lack the spaces between its words.";
}

}  // namespace

Cracked crack_cipher(CrackRequest request) {
    const crack::Key pins = key_from(request.pins);
    const Source source(std::move(request.input.data));
    if (is_all_blank(source.text())) {
        refuse("The input is empty. Give it a cipher text.", DiagnosticKind::empty);
    }

    const crack::English& english = english_from(std::move(request.words.data));
    crack::Decryption reading = crack::best_reading(english, source.text(), pins);

    return {
        .legibility = reading.legibility,
        .reason = reason_for(reading, !request.pins.empty()),
        .text = {reading.key.decipher(own_text(source))},
        .letters = std::move(reading.letters),
    };
}

}  // namespace jumpboard::api
