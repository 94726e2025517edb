#include "api/cracking.hpp"

#include <memory>
#include <span>
#include <utility>

#include "crack/captions.hpp"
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

/// The text with a full stop for each caption, so that the words around it are no neighbours.
std::string without_captions(std::string_view text, std::span<const std::string_view> captions) {
    std::vector<Patch> patches;
    for (const std::string_view caption : captions) {
        patches.push_back({caption, "."});
    }
    return patched(text, patches);
}

std::string decipher_around(const crack::Key& key, const std::string& text,
                            std::span<const std::string_view> captions) {
    std::string plain = key.decipher(text);
    for (const std::string_view caption : captions) {
        std::ranges::copy(caption, plain.begin() + (caption.data() - text.data()));
    }
    return plain;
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
    const std::string cipher =
        without_captions(source.text(), crack::find_captions(english, source.text()));
    crack::Decryption reading = crack::best_reading(english, cipher, pins);

    const std::string text = own_text(source);
    const std::vector<std::string_view> captions = crack::find_captions(english, text);

    return {
        .legibility = reading.legibility,
        .reason = reason_for(reading, !request.pins.empty()),
        .text = {decipher_around(reading.key, text, captions)},
        .letters = std::move(reading.letters),
        .captions = {captions.begin(), captions.end()},
    };
}

}  // namespace jumpboard::api
