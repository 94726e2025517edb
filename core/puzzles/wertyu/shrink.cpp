#include "puzzles/wertyu/hunting.hpp"

namespace jumpboard::wertyu {

void shrink(const Typed& typed, Variants<Typed>& variants) {
    const int length = static_cast<int>(typed.line.size());
    const auto without = [&](int first, int count) {
        return Typed{std::string(typed.line).erase(first, count)};
    };

    for (int count = length / 2; count > 0; count /= 2) {
        variants.offer([&] { return without(length - count, count); });
        variants.offer([&] { return without(0, count); });
    }
    // If a long line fails whatever it says, its length is the point.
    variants.offer([&] { return Typed{std::string(length, 'S')}; });
    if (typed.line.find_first_not_of('S') != std::string::npos) {
        variants.offer_chunks(length, without);
    }
}

}  // namespace jumpboard::wertyu
