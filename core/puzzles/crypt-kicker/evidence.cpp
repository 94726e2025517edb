#include "puzzles/crypt-kicker/evidence.hpp"

#include <algorithm>

#include "puzzles/crypt-kicker/solver.hpp"
#include "text/phrase.hpp"

namespace jumpboard::crypt_kicker {
namespace {

std::optional<Clash> find_clash(std::string_view line, int index) {
    Key key;
    const std::size_t column = has_pangram_shape(line) ? grow_key(line, key) : line.size();
    if (column == line.size()) {
        return std::nullopt;
    }

    const char cipher = to_lower(line[column]);
    const char plain = pangram[column];
    Clash clash{.line = index, .column = static_cast<int>(column)};
    if (const char other = key.plain_of(cipher); other != Key::unknown) {
        clash.earlier_column = static_cast<int>(pangram.find(other));
        clash.reason =
            phrase('"', cipher, "\" would stand for both \"", other, "\" and \"", plain, '"');
    } else {
        clash.earlier_column = static_cast<int>(pangram.find(plain));
        clash.reason = phrase("both \"", key.cipher_of(plain), "\" and \"", cipher,
                              "\" would stand for \"", plain, '"');
    }
    return clash;
}

std::string describe_failure(const std::vector<Clash>& clashes) {
    if (clashes.empty()) {
        return "No line has the pangram's shape: 43 characters, with spaces in the same places.";
    }
    return phrase("Line ", clashes.front().line + 1, " has the pangram's shape, but ",
                  clashes.front().reason, '.');
}

}  // namespace

Evidence explain(const Message& message, Focus /*focus*/) {
    constexpr std::size_t most_clashes = 100;

    Evidence evidence{.pangram = std::string(pangram)};
    for (int index = 0; index < message.lines.size(); ++index) {
        const std::optional<Clash> clash = find_clash(message.lines[index], index);
        if (clash && evidence.clashes.size() < most_clashes) {
            evidence.clashes.push_back(*clash);
        }
    }

    const std::optional<FoundKey> found = find_key(message.lines);
    if (!found) {
        evidence.summary = describe_failure(evidence.clashes);
        return evidence;
    }

    evidence.summary = phrase("Line ", found->line + 1, " is the first that fits the pangram, ",
                              "and it gives the whole key.");
    evidence.pangram_line = found->line;
    for (char cipher = 'a'; cipher <= 'z'; ++cipher) {
        evidence.key += found->key.plain_of(cipher);
    }
    for (const std::string_view line : message.lines) {
        evidence.plain.push_back(found->key.decipher_line(line));
    }
    return evidence;
}

}  // namespace jumpboard::crypt_kicker
