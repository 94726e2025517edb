#include "puzzles/crypt-kicker/hunting.hpp"

namespace jumpboard::crypt_kicker {

void shrink(const Message& message, Variants<Message>& variants) {
    const StringList& lines = message.lines;
    variants.offer_chunks(
        lines.size(), [&](int first, int count) { return Message{lines.without(first, count)}; });

    for (int index = 0; index < lines.size(); ++index) {
        const std::string_view line = lines[index];
        const auto offer = [&](std::string_view shorter) {
            // As in the generator, no line is left with spaces alone.
            if (!is_blank(shorter)) {
                variants.offer([&] { return Message{lines.spliced(index, 1, {shorter})}; });
            }
        };
        offer("a");
        for (std::size_t cut = line.size() / 2; cut > 0; cut /= 2) {
            offer(line.substr(0, line.size() - cut));
            offer(line.substr(cut));
        }
    }
}

}  // namespace jumpboard::crypt_kicker
