// Inputs that find a program's mistakes: traps, a generator and a shrinker.
//
// Words are read off the grid. With two or three letters they tie and nearly fit everywhere; with
// all 26 they occur once, so that one missing direction shows. Decoys are words that a faulty
// search would find too early, and that are then planted properly further down.
#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/waldorf/solver.hpp"

namespace jumpboard::waldorf {
namespace {

WordSearch hidden(std::string_view rows, std::string_view words) {
    const auto list = split_at_spaces(words);
    return {grid_from_words(rows), Strings(list.begin(), list.end())};
}

/// The longest word runs up the diagonal from the last square, and the rest end on it.
WordSearch largest_search() {
    constexpr int last = max_side - 1;
    WordSearch search{.letters = Letters(max_side, max_side, 'a')};
    search.letters[{last, last}] = 'z';
    search.words.push_back('z' + std::string(last, 'a'));
    while (search.words.size() < max_words) {
        search.words.push_back(std::string(max_side - search.words.size(), 'a') + 'z');
    }
    return search;
}

constexpr int rim_percent = 30;

std::string straight_word(Random& random, const Letters& letters) {
    const Cell start = random_cell(random, letters, rim_percent);
    // Often as far as the edge, where bounds are off by one.
    const int reach = random.chance(35) ? max_side : random.below(6);
    std::string word(1, letters[start]);
    const Placement line = {start, random.pick(compass)};
    for (int index = 1; index <= reach && letters.contains(line.cell_of(index)); ++index) {
        word += letters[line.cell_of(index)];
    }
    return word;
}

/// A word from the top half that wraps, bends, stands still, or runs on into an earlier grid.
std::string decoy_word(Random& random, const Letters& letters, const Letters& earlier) {
    const int rows = letters.rows();
    const int columns = letters.columns();
    Cell cell = random_cell(random, letters, rim_percent);
    cell.row /= 2;
    Direction direction = random.chance(10) ? Direction{} : random.pick(compass);
    const int style = random.below(4);

    std::string word;
    for (int length = random.between(2, 4); length > 0; --length) {
        if (style == 0) {
            cell = {(cell.row + rows) % rows, (cell.column + columns) % columns};
        } else if (style == 1 && letters.index_of(cell) >= 0) {
            cell = letters.cell_at(letters.index_of(cell));
        } else if (style == 2) {
            direction = random.pick(compass);
        }
        if (letters.contains(cell) || earlier.contains(cell)) {
            word += letters.contains(cell) ? letters[cell] : earlier[cell];
        }
        cell = cell + direction;
    }
    return word;
}

void plant_low(Random& random, Letters& letters, std::string_view word) {
    const int last = static_cast<int>(word.size()) - 1;
    for (int tries = 0; tries < 10; ++tries) {
        const Cell start = {letters.rows() - 1, random.below(letters.columns())};
        const Placement line = {start, random.pick(compass)};
        if (letters.contains(line.cell_of(last))) {
            for (int index = 0; index <= last; ++index) {
                letters[line.cell_of(index)] = word[index];
            }
            return;
        }
    }
}

void mix_case(Random& random, std::span<char> text, int upper_percent) {
    for (char& letter : text) {
        letter = random.chance(upper_percent) ? to_upper(letter) : to_lower(letter);
    }
}

int random_side(Random& random, Kind kind) {
    if (kind == Kind::max) {
        return random.chance(85) ? max_side : random.pick(std::array{1, max_side - 1});
    }
    return kind == Kind::random ? random.between(5, 20)
                                : random.between(1, kind == Kind::small ? 4 : 7);
}

WordSearch random_search(Random& random, Kind kind, const Letters& earlier) {
    const int rows = random_side(random, kind);
    WordSearch search{.letters = Letters(rows, random_side(random, kind))};
    const int variety = kind == Kind::random
                            ? alphabet_size
                            : random.pick(std::array{2, 3, 5, alphabet_size, alphabet_size});
    const int first_letter = random.between(0, alphabet_size - variety);
    for (char& letter : search.letters.values()) {
        letter = static_cast<char>('a' + first_letter + random.below(variety));
    }

    const int wanted =
        kind == Kind::max ? max_words : random.between(1, kind == Kind::small ? 2 : 10);
    std::vector<std::string> words;
    for (int decoys = random.below(4); decoys > 0; --decoys) {
        words.push_back(decoy_word(random, search.letters, earlier));
        plant_low(random, search.letters, words.back());
    }
    std::erase_if(words,
                  [&](const std::string& word) { return !Seeker<>{search.letters, word}.find(); });
    while (std::ssize(words) < wanted) {
        // A repeat, or the start of another word, trips a search that looks for all at once.
        const bool related = !words.empty() && random.chance(15);
        const std::string word =
            related ? random.pick(words) : straight_word(random, search.letters);
        words.push_back(word.substr(0, related ? random.between(1, 4) : word.size()));
    }
    random.shuffle(words);

    mix_case(random, search.letters.values(), random.pick(std::array{0, 50, 50, 100}));
    for (std::string& word : words) {
        mix_case(random, word, random.pick(std::array{0, 50, 100}));
        search.words.push_back(word);
    }
    return search;
}

void offer_crops(const WordSearch& search, Variants<WordSearch>& variants) {
    const int rows = search.letters.rows();
    const int columns = search.letters.columns();
    const auto part = [&](Cell corner, int height, int width) {
        return WordSearch{search.letters.cropped(corner, height, width), search.words};
    };
    variants.offer_ends(rows, rows / 2, [&](int first, int count) {
        return part({first == 0 ? count : 0, 0}, rows - count, columns);
    });
    variants.offer_ends(columns, columns / 2, [&](int first, int count) {
        return part({0, first == 0 ? count : 0}, rows, columns - count);
    });
}

void offer_shorter_words(const WordSearch& search, Variants<WordSearch>& variants) {
    for (int index = 0; index < std::ssize(search.words); ++index) {
        const int length = static_cast<int>(search.words[index].size());
        variants.offer_ends(length, length / 2, [&](int first, int count) {
            WordSearch shorter = search;
            shorter.words[index].erase(first, count);
            return shorter;
        });
    }
}

WordSearch in_lower_case(const WordSearch& search) {
    WordSearch lower{.letters = search.letters};
    std::ranges::transform(search.letters.values(), lower.letters.values().begin(), to_lower);
    for (const std::string& word : search.words) {
        lower.words.push_back(lower_cased(word));
    }
    return lower;
}

}  // namespace

std::vector<Trap<WordSearch>> Puzzle::traps() {
    return {
        {"eight-directions",
         "Eight directions",
         "A word may run backward, upward, or along either diagonal.",
         {hidden("abc def ghi", "ef ei eh eg ed ea eb ec")}},
        {"upper-and-lower-case",
         "Upper and lower case",
         "Case matters neither in the grid nor in the words.",
         {hidden("xAz ZbX", "aZ ZB")}},
        {"topmost-then-leftmost",
         "Topmost, then leftmost",
         "Of several starts, the highest wins, whichever way its word runs.",
         {hidden("xbxa abxb xxxx", "ab"), hidden("xbaxab", "ab")}},
        {"edge-to-edge",
         "Edge to edge",
         "A word may start and end on the rim, and fill its whole line.",
         {hidden("abc def ghi", "ihg ifc iea ceg")}},
        {"no-wrapping",
         "No wrapping",
         "A word stops at the edge: it goes on neither in the next row nor at index -1.",
         {hidden("bxa bxx xxx xab", "ab")}},
        {"no-bending",
         "No bending",
         "A word keeps to one direction.",
         {hidden("cax xtx xxx cat", "cat")}},
        {"no-standing-still",
         "No standing still",
         "The direction (0, 0) would find a double letter in a single one.",
         {hidden("abaa", "aa")}},
        {"the-last-letter-counts",
         "The last letter counts",
         "A near miss earlier in the grid is no match.",
         {hidden("carx xxxx cart", "cart")}},
        {"one-letter-asked-again",
         "One letter, asked again",
         "A word may be one letter long, and may be asked for twice.",
         {hidden("Q", "q Q q")}},
        {"a-word-within-a-word",
         "A word within a word",
         "One word may be the start of another.",
         {hidden("carpet", "car carpet")}},
        {"left-over-from-before",
         "Left over from before",
         "A small grid must not see the letters of a larger one before it.",
         {hidden("xxb xxx xxx", "b"), hidden("xa xx ab", "ab")}},
        {"the-largest-grid",
         "The largest grid",
         "Leave room for 50 rows, 50 columns, 20 words and a word of 50 letters.",
         {largest_search()}},
    };
}

std::vector<WordSearch> Puzzle::generate(Random& random, Kind kind, const Judge& /*judge*/) {
    constexpr std::array max_cases = {2, 3, 120, 4};
    const int most = max_cases[static_cast<int>(kind)];

    std::vector<WordSearch> searches;
    for (int count = random.between((most + 1) / 2, most); count > 0; --count) {
        searches.push_back(
            random_search(random, kind, searches.empty() ? Letters() : searches.back().letters));
    }
    return searches;
}

void Puzzle::shrink(const WordSearch& search, Variants<WordSearch>& variants) {
    variants.offer_chunks(static_cast<int>(search.words.size()), [&](int first, int count) {
        return WordSearch{search.letters, spliced(search.words, first, count)};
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
