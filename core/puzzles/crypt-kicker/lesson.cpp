#include "puzzles/crypt-kicker/lesson.hpp"

#include "puzzles/crypt-kicker/solver.hpp"

namespace jumpboard::crypt_kicker {

Trace<Step> trace(const Message& message, int /*method*/) {
    return Recorder<Step>::record([&](Recorder<Step>& watch) {
        const std::optional<FoundKey> found = find_key(message.lines, watch);
        Writer answer;
        print_answer(message, found, answer);
        return std::move(answer).take();
    });
}

}  // namespace jumpboard::crypt_kicker
