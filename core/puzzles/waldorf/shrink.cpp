#include <algorithm>
#include <string>

#include "puzzles/waldorf/hunting.hpp"

namespace jumpboard::waldorf {
namespace {

void offer_crops(const WordSearch& search, Variants<WordSearch>& variants) {
    const int rows = search.letters.rows();
    const int columns = search.letters.columns();
    const auto offer = [&](Cell corner, int height, int width) {
        variants.offer([&] {
            return WordSearch{search.letters.cropped(corner, height, width), search.words};
        });
    };
    for (int cut = rows / 2; cut > 0; cut /= 2) {
        offer({0, 0}, rows - cut, columns);
        offer({cut, 0}, rows - cut, columns);
    }
    for (int cut = columns / 2; cut > 0; cut /= 2) {
        offer({0, 0}, rows, columns - cut);
        offer({0, cut}, rows, columns - cut);
    }
}

void offer_shorter_words(const WordSearch& search, Variants<WordSearch>& variants) {
    for (int index = 0; index < search.words.size(); ++index) {
        const std::string_view word = search.words[index];
        for (std::size_t cut = word.size() / 2; cut > 0; cut /= 2) {
            for (const std::string_view part :
                 {word.substr(0, word.size() - cut), word.substr(cut)}) {
                variants.offer([&] {
                    return WordSearch{search.letters, search.words.spliced(index, 1, {part})};
                });
            }
        }
    }
}

WordSearch in_lower_case(const WordSearch& search) {
    WordSearch lower{.letters = search.letters};
    std::ranges::transform(search.letters.values(), lower.letters.values().begin(), to_lower);
    for (const std::string_view word : search.words) {
        std::string letters(word);
        std::ranges::transform(word, letters.begin(), to_lower);
        lower.words.push_back(letters);
    }
    return lower;
}

}  // namespace

void shrink(const WordSearch& search, Variants<WordSearch>& variants) {
    variants.offer_chunks(search.words.size(), [&](int first, int count) {
        return WordSearch{search.letters, search.words.without(first, count)};
    });
    offer_shorter_words(search, variants);
    offer_crops(search, variants);
    variants.offer([&] { return in_lower_case(search); });

    // The letters that play no part become x, which leaves the others standing out.
    variants.offer_chunks(
        static_cast<int>(search.letters.values().size()), [&](int first, int count) {
            WordSearch plainer = search;
            std::ranges::fill(plainer.letters.values().subspan(first, count), 'x');
            return plainer;
        });
}

}  // namespace jumpboard::waldorf
