// The trace that Watch shows.
#include <optional>
#include <string>

#include "puzzle/recorder.hpp"
#include "puzzles/crypt-kicker/solver.hpp"

namespace jumpboard::crypt_kicker {
namespace {

struct Notation {
    static std::string of(const Key& key) {
        const auto pairs =
            std::ranges::count_if(a_to_z, [&](char cipher) { return key.is_decided(cipher); });
        return concat('{', count_of(pairs, "pair"), '}');
    }
};

}  // namespace

Trace<Step> Puzzle::trace(const Message& message, int /*method*/) {
    const Answer answer = solve(message);
    const Strings searched =
        answer && is_padded(message, *answer) ? trimmed_lines(message) : message.lines;
    return record<Step, Notation>([&](auto watch) {
        const std::optional<FoundKey> found = find_key(searched, watch);
        if (!found) {
            return printed<Puzzle>(message, found);
        }
        std::string output;
        for (int index = 0; index < std::ssize(message.lines); ++index) {
            output += decipher(found->key, message.lines[index], index, watch) + '\n';
        }
        return output;
    });
}

}  // namespace jumpboard::crypt_kicker
