// Hiding words in a grid.
#include <algorithm>
#include <array>
#include <utility>

#include "puzzles/waldorf/format.hpp"
#include "puzzles/waldorf/game.hpp"
#include "text/diagnostic.hpp"

namespace jumpboard::waldorf {
namespace {

constexpr char unfilled = ' ';

/// Easy words read forward; each level uses more of this list.
constexpr std::array ways = {east, south, south_east, north_east,
                             west, north, south_west, north_west};
constexpr std::array way_counts = {2, 4, 8};

/// With a single vowel, the filling can hardly spell anything unfit for a classroom.
constexpr std::string_view filling = "BCDEEEGHLLMNNPRRSTTVW";

constexpr std::array<std::string_view, 4> themes = {
    "otter heron badger rabbit walrus falcon beetle donkey lizard salmon turtle panda zebra koala "
    "camel whale",
    "comet orbit planet rocket nebula crater galaxy meteor saturn lunar solar venus eclipse probe "
    "star moon",
    "array stack queue graph string binary search loop vertex matrix parser buffer thread tree "
    "byte cache",
    "apple lemon carrot pepper tomato walnut cherry melon bread honey ginger radish mango olive "
    "pasta grape",
};

bool place_word(Random& random, Letters& letters, std::string_view word, Level level) {
    const int last = static_cast<int>(word.size()) - 1;
    for (int tries = 0; tries < 300; ++tries) {
        const Cell start = letters.cell_at(random.below(static_cast<int>(letters.values().size())));
        const Ray ray{start, ways[random.below(way_counts[static_cast<int>(level)])], last};

        bool free = letters.contains(ray.at(last));
        for (int index = 0; free && index <= last; ++index) {
            free = is_one_of(letters[ray.at(index)], phrase(unfilled, to_upper(word[index])));
        }
        if (free) {
            for (int index = 0; index <= last; ++index) {
                letters[ray.at(index)] = to_upper(word[index]);
            }
            return true;
        }
    }
    return false;
}

/// Tries each size a few times, from `size` up.
WordSearch hide(Random& random, const StringList& words, int size, Level level) {
    for (int attempt = 0; size + (attempt / 4) <= longest_side; ++attempt) {
        const int side = size + (attempt / 4);
        Letters letters(side, side, unfilled);
        int placed = 0;
        while (placed < words.size() && place_word(random, letters, words[placed], level)) {
            ++placed;
        }

        if (placed == words.size()) {
            for (char& letter : letters.values()) {
                letter = letter == unfilled ? random.pick(filling) : letter;
            }
            return {letters, words};
        }
    }
    refuse("These words do not fit into a grid of 50 by 50.");
}

StringList split_words(std::string_view text) {
    StringList words;
    std::string word;
    for (std::size_t offset = 0; offset <= text.size(); ++offset) {
        if (offset == text.size() || is_one_of(text[offset], ",;\r\n")) {
            if (!word.empty()) {
                words.push_back(std::exchange(word, ""));
            }
        } else if (is_letter(text[offset])) {
            word += text[offset];
        } else if (!is_one_of(text[offset], " \t-'")) {
            refuse(phrase("Found ", describe_character(text.substr(offset)),
                          ", but a word search has only the letters A to Z."));
        }
    }
    return words;
}

}  // namespace

WordSearch build(const WordList& list) {
    constexpr int most_words_on_a_sheet = 100;
    const StringList words = split_words(list.words);
    if (words.empty() || words.size() > most_words_on_a_sheet) {
        refuse(phrase("Give 1 to ", most_words_on_a_sheet,
                      " words, one a line or with commas between them."));
    }

    // About half of the letters belong to words.
    std::size_t letters = 0;
    std::size_t side = 6;
    for (const std::string_view word : words) {
        letters += word.size();
        side = std::max(side, word.size());
    }
    while (side * side < 2 * letters) {
        ++side;
    }
    Random random(list.seed);
    return hide(random, words, static_cast<int>(std::min<std::size_t>(side, longest_side + 1)),
                list.level);
}

WordSearch deal(Random& random, Level level) {
    constexpr std::array sizes = {8, 11, 14};
    constexpr std::array word_counts = {5, 9, 14};

    std::vector<std::string_view> theme;
    for (std::string_view rest = random.pick(themes); !rest.empty();) {
        theme.push_back(take_word(rest));
    }
    random.shuffle(theme);

    StringList words;
    while (words.size() < word_counts[static_cast<int>(level)]) {
        words.push_back(theme[words.size()]);
    }
    return hide(random, words, sizes[static_cast<int>(level)], level);
}

}  // namespace jumpboard::waldorf
