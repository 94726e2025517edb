// Words are read off the grid. With two or three letters they tie and nearly fit everywhere; with
// all 26 they occur once, so that one missing direction shows. Decoys are words that a faulty
// search would find too early, and that are then planted properly further down.
#include <string>

#include "puzzles/waldorf/format.hpp"
#include "puzzles/waldorf/hunting.hpp"
#include "puzzles/waldorf/solver.hpp"

namespace jumpboard::waldorf {
namespace {

Cell random_cell(Random& random, const Letters& letters) {
    const auto coordinate = [&](int size) {
        return random.chance(30) ? (size - 1) * random.below(2) : random.below(size);
    };
    const int row = coordinate(letters.rows());
    return {row, coordinate(letters.columns())};
}

std::string straight_word(Random& random, const Letters& letters) {
    const Cell start = random_cell(random, letters);
    // Often as far as the edge, where bounds are off by one.
    const int reach = random.chance(35) ? longest_side : random.below(6);
    std::string word(1, letters[start]);
    walk(letters, {start, random.pick(compass), reach}, [&](Cell cell, int /*distance*/) {
        word += letters[cell];
        return true;
    });
    return word;
}

/// A word from the top half that wraps, bends, stands still, or runs on into an earlier grid.
std::string decoy_word(Random& random, const Letters& letters, const Letters& earlier) {
    const int rows = letters.rows();
    const int columns = letters.columns();
    Cell cell = random_cell(random, letters);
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
        const Ray ray{start, random.pick(compass), last};
        if (letters.contains(ray.at(last))) {
            for (int index = 0; index <= last; ++index) {
                letters[ray.at(index)] = word[index];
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
        return random.chance(85) ? longest_side : random.pick(std::array{1, longest_side - 1});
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
        kind == Kind::max ? most_words : random.between(1, kind == Kind::small ? 2 : 10);
    std::vector<std::string> words;
    for (int decoys = random.below(4); decoys > 0; --decoys) {
        words.push_back(decoy_word(random, search.letters, earlier));
        plant_low(random, search.letters, words.back());
    }
    std::erase_if(words, [&](const std::string& word) { return !find_word(search.letters, word); });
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

}  // namespace

std::vector<WordSearch> generate(Random& random, Kind kind, const Judge& /*judge*/) {
    constexpr std::array most_cases = {2, 3, 120, 4};
    const int most = most_cases[static_cast<int>(kind)];

    std::vector<WordSearch> searches;
    for (int count = random.between((most + 1) / 2, most); count > 0; --count) {
        searches.push_back(
            random_search(random, kind, searches.empty() ? Letters() : searches.back().letters));
    }
    return searches;
}

}  // namespace jumpboard::waldorf
