// What the page says and draws about an answer, and the edits that need the rules.
#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/crypt-kicker/solver.hpp"

namespace jumpboard::crypt_kicker {
namespace {

std::optional<Clash> find_clash(std::string_view line, int index) {
    Key key;
    const auto column = has_pangram_shape(line) ? grow_key(key, line, index) : std::nullopt;
    if (!column) {
        return std::nullopt;
    }

    const char cipher = to_lower(line[*column]);
    const char plain = pangram[*column];
    Clash clash{.line = index, .column = *column};
    if (const char other = key.plain_of(cipher); other != Key::unknown) {
        clash.earlier_column = static_cast<int>(pangram.find(other));
        clash.reason =
            concat('"', cipher, "\" would stand for both \"", other, "\" and \"", plain, '"');
    } else {
        clash.earlier_column = static_cast<int>(pangram.find(plain));
        clash.reason = concat("both \"", key.cipher_of(plain), "\" and \"", cipher,
                              "\" would stand for \"", plain, '"');
    }
    return clash;
}

std::string describe_failure(const std::vector<Clash>& clashes) {
    if (clashes.empty()) {
        return "No line has the pangram's shape: 43 characters, with spaces in the same places.";
    }
    return concat("Line ", clashes.front().line + 1, " has the pangram's shape, but ",
                  clashes.front().reason, '.');
}

/// Whether the lines' key is the identity. Having the pangram is not enough, since an earlier line
/// may fit it with another key.
bool deciphers_to_itself(const Strings& lines) {
    const std::optional<FoundKey> found = Puzzle::solve({lines});
    return found && found->key.decipher(std::string(a_to_z)) == a_to_z;
}

}  // namespace

Outcome Puzzle::outcome(const Answer& answer) {
    return {answer ? "deciphered" : "no solution", answer.has_value()};
}

Evidence Puzzle::explain(const Message& message, const Answer& answer, Focus /*focus*/) {
    constexpr std::size_t max_clashes = 100;

    Evidence evidence{.pangram = std::string(pangram), .alphabet = std::string(a_to_z), .shift = 0};
    for (int index = 0; index < std::ssize(message.lines); ++index) {
        const std::optional<Clash> clash = find_clash(message.lines[index], index);
        if (clash && evidence.clashes.size() < max_clashes) {
            evidence.clashes.push_back(*clash);
        }
    }

    if (!answer) {
        evidence.summary = describe_failure(evidence.clashes);
        return evidence;
    }

    evidence.summary = concat("Line ", answer->line + 1, " is the first that fits the pangram, ",
                              "and it gives the whole key.");
    evidence.pangram_line = answer->line;
    evidence.key = answer->key.decipher(std::string(a_to_z));
    std::ranges::transform(a_to_z, evidence.alphabet.begin(),
                           [&](char plain) { return answer->key.cipher_of(plain); });
    const int shift = evidence.alphabet.front() - 'a';
    evidence.shift =
        evidence.alphabet == shifted_alphabet(shift) ? std::optional(shift) : std::nullopt;
    for (const std::string& line : message.lines) {
        evidence.plain.push_back(answer->key.decipher(line));
    }
    return evidence;
}

Review Puzzle::review(const Message& message, const Answer& answer, const Comparison& comparison) {
    const Evidence evidence = explain(message, answer, {});
    const bool gave_up = !comparison.given.empty() && comparison.given[0].starts_with("No ");
    if (!evidence.pangram_line || gave_up || comparison.line >= std::ssize(message.lines) ||
        comparison.column >= std::ssize(message.lines[comparison.line])) {
        return {evidence.summary};
    }

    const char cipher = message.lines[comparison.line][comparison.column];
    if (cipher == ' ') {
        return {"Spaces stay where they are."};
    }
    return {concat(evidence.summary, " In it, \"", cipher, "\" stands for \"",
                   evidence.plain[comparison.line][comparison.column], "\".")};
}

Message Puzzle::new_case() {
    return encipher({{std::string(pangram)}, shifted_alphabet(1)});
}

Message encipher(const Encipher& request) {
    if (!std::ranges::is_permutation(request.alphabet, a_to_z)) {
        refuse("A key has each of the 26 letters exactly once.");
    }

    // Enciphering is deciphering with the pairs the other way round.
    Key key;
    for (const char plain : a_to_z) {
        key.pair(plain, request.alphabet[plain - 'a']);
    }
    Message message;
    for (const std::string& line : request.lines) {
        message.lines.push_back(key.decipher(line));
    }
    return message;
}

Message compose(const Encipher& request) {
    Strings lines;
    if (!deciphers_to_itself(request.lines)) {
        lines.emplace_back(pangram);
    }
    for (const std::string_view line : request.lines) {
        if (!is_blank(line)) {
            lines.emplace_back(line);
        }
    }
    return encipher({lines, request.alphabet});
}

std::string shifted_alphabet(int shift) {
    if (shift < 0 || shift >= alphabet_size) {
        refuse("A shift is 0 to 25 letters.");
    }
    return concat(a_to_z.substr(shift), a_to_z.substr(0, shift));
}

std::string keyword_alphabet(const std::string& keyword) {
    std::string alphabet;
    for (const char character : concat(lower_cased(keyword), a_to_z)) {
        if (is_lower(character) && !is_one_of(character, alphabet)) {
            alphabet += character;
        }
    }
    return alphabet;
}

std::string random_alphabet(int seed) {
    std::string alphabet(a_to_z);
    Random(seed).shuffle(alphabet);
    return alphabet;
}

}  // namespace jumpboard::crypt_kicker
