#include "puzzles/crypt-kicker/evidence.hpp"
#include "puzzles/crypt-kicker/hunting.hpp"

namespace jumpboard::crypt_kicker {

Review review(const Message& message, const Attempt& attempt) {
    const Evidence evidence = explain(message, {});
    const bool gave_up = !attempt.given.empty() && attempt.given[0].starts_with("No ");
    if (!evidence.pangram_line || gave_up || attempt.line >= message.lines.size() ||
        attempt.column >= std::ssize(message.lines[attempt.line])) {
        return {evidence.summary};
    }

    const char cipher = message.lines[attempt.line][attempt.column];
    if (cipher == ' ') {
        return {"Spaces stay where they are."};
    }
    return {phrase(evidence.summary, " In it, \"", cipher, "\" stands for \"",
                   evidence.plain[attempt.line][attempt.column], "\".")};
}

}  // namespace jumpboard::crypt_kicker
