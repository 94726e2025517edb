// The game: hiding words in a grid, and judging a stroke across it.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/adapter.hpp"
#include "puzzles/waldorf/sheet.hpp"
#include "puzzles/waldorf/solver.hpp"

namespace jumpboard::waldorf {
namespace {

constexpr char unfilled = ' ';

/// Easy words read forward; each level uses more of this list.
constexpr std::array ways = {east, south, south_east, north_east,
                             west, north, south_west, north_west};
constexpr std::array way_counts = {2, 4, 8};

/// With a single vowel, the filling can hardly spell anything unfit for a classroom.
constexpr std::string_view filling = "BCDEEEGHLLMNNPRRSTTVW";

constexpr std::array<std::string_view, 12> themes = {
    "otter heron badger rabbit walrus falcon beetle donkey lizard salmon turtle panda zebra koala "
    "camel whale",
    "comet orbit planet rocket nebula crater galaxy meteor saturn lunar solar venus eclipse probe "
    "star moon",
    "array stack queue graph string binary search loop vertex matrix parser buffer thread tree "
    "byte cache",
    "apple lemon carrot pepper tomato walnut cherry melon bread honey ginger radish mango olive "
    "pasta grape",
    "violin piano trumpet chorus rhythm melody banjo flute guitar tempo opera cello drum chord "
    "ballad harp",
    "thunder breeze drizzle frost rainbow cloud storm sleet shower misty sunny puddle tornado "
    "gale snow hail",
    "anchor harbour island coral lagoon sailor compass wave pebble oyster voyage tide mast "
    "dolphin cabin reef",
    "tennis hockey rowing soccer medal sprint relay goal racket archery skate coach helmet judo "
    "rugby trophy",
    "kettle spoon ladle teapot whisk oven plate saucer fridge apron grater bowl toaster sieve "
    "fork recipe",
    "willow maple acorn forest cedar birch fern meadow tulip daisy clover branch moss orchid "
    "petal root",
    "circle square angle prime radius vector cube factor digit proof matrix ratio sphere graph "
    "zero axis",
    "castle knight dragon tower shield wizard throne crown moat banner quest jester armour sword "
    "giant spell",
};

bool place_word(Random& random, Letters& letters, std::string_view word, Level level) {
    const int last = static_cast<int>(word.size()) - 1;
    for (int tries = 0; tries < 300; ++tries) {
        const Cell start = letters.cell_at(random.below(static_cast<int>(letters.values().size())));
        const Placement line = {start, ways[random.below(way_counts[static_cast<int>(level)])]};

        bool free = letters.contains(line.cell_of(last));
        for (int index = 0; free && index <= last; ++index) {
            free = is_one_of(letters[line.cell_of(index)], concat(unfilled, to_upper(word[index])));
        }
        if (free) {
            for (int index = 0; index <= last; ++index) {
                letters[line.cell_of(index)] = to_upper(word[index]);
            }
            return true;
        }
    }
    return false;
}

/// Tries each size a few times, from `size` up.
WordSearch hide(Random& random, const Strings& words, int size, Level level) {
    for (int attempt = 0; size + (attempt / 4) <= max_side; ++attempt) {
        const int side = size + (attempt / 4);
        Letters letters(side, side, unfilled);
        int placed = 0;
        while (placed < std::ssize(words) && place_word(random, letters, words[placed], level)) {
            ++placed;
        }

        if (placed == std::ssize(words)) {
            for (char& letter : letters.values()) {
                letter = letter == unfilled ? random.pick(filling) : letter;
            }
            return {letters, words};
        }
    }
    refuse("These words do not fit into a grid of 50 by 50.");
}

/// Each word as it is written, from its first letter to its last.
Strings split_words(std::string_view text) {
    // In a list with commas or line breaks, a space is part of a word, as in "ice cream".
    const bool is_list = trim(text, " \t\r\n").find_first_of(",;\r\n") != std::string_view::npos;
    const std::string_view separators = is_list ? ",;\r\n" : " \t\r\n";
    Strings words;
    while (!text.empty()) {
        const std::string_view entry = text.substr(0, text.find_first_of(separators));
        text.remove_prefix(std::min(entry.size() + 1, text.size()));
        if (const std::string_view word = trim(entry, within_a_word); !word.empty()) {
            words.emplace_back(word);
        }
    }
    return words;
}

std::string letters_of(std::string_view word) {
    std::string letters;
    for (std::size_t offset = 0; offset < word.size(); ++offset) {
        if (is_letter(word[offset])) {
            letters += word[offset];
        } else if (!is_one_of(word[offset], within_a_word)) {
            refuse(concat("Found ", describe_character(word.substr(offset)), " in ", quoted(word),
                          ", but a word search has only the letters A to Z."));
        }
    }
    return letters;
}

}  // namespace

Built build(const WordList& list) {
    constexpr int max_words_on_a_sheet = 100;
    Strings words;
    Strings written;
    std::set<std::string> seen;
    for (const std::string& word : split_words(Source(list.words).text())) {
        const std::string letters = letters_of(word);
        if (seen.insert(lower_cased(letters)).second) {
            words.push_back(letters);
            written.push_back(word);
        }
    }
    if (words.empty() || words.size() > max_words_on_a_sheet) {
        refuse(concat("Give 1 to ", max_words_on_a_sheet,
                      " words, with spaces, commas or line breaks between them."));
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
    const int size = static_cast<int>(std::min<std::size_t>(side, max_side + 1));
    const WordSearch search = hide(random, words, size, list.level);
    const std::string as_written = Adapter<Puzzle>::write({search.letters, written});
    return {search, join_cases(Puzzle::about.layout, {as_written})};
}

WordSearch Puzzle::deal(Random& random, Level level) {
    constexpr std::array sizes = {8, 11, 14};
    constexpr std::array word_counts = {5, 9, 14};

    std::vector<std::string_view> theme = split_at_spaces(random.pick(themes));
    random.shuffle(theme);
    const Strings words(theme.begin(), theme.begin() + word_counts[static_cast<int>(level)]);
    return hide(random, words, sizes[static_cast<int>(level)], level);
}

std::vector<Claim> claim(const Stroke& stroke) {
    const Letters& letters = stroke.search.letters;
    if (!letters.contains(stroke.from) || !letters.contains(stroke.to)) {
        refuse("A word stays inside the grid.");
    }

    const Direction span = stroke.to - stroke.from;
    const int steps = std::max(std::abs(span.down), std::abs(span.right));
    const Direction direction =
        steps == 0 ? east : Direction{span.down / steps, span.right / steps};
    if (direction * steps != span) {
        refuse("A word runs along a row, a column or a diagonal.");
    }

    std::vector<Claim> claims;
    for (int index = 0; index < std::ssize(stroke.search.words); ++index) {
        const std::string_view word = stroke.search.words[index];
        for (const Placement placement :
             {Placement{stroke.from, direction}, {stroke.to, -direction}}) {
            if (std::ssize(word) == steps + 1 && fits(letters, word, placement)) {
                claims.push_back({index, placement});
                break;
            }
        }
    }

    if (claims.empty()) {
        std::string spelled;
        for (int step = 0; step <= steps; ++step) {
            spelled += to_upper(letters[stroke.from + (direction * step)]);
        }
        refuse(concat(quoted(spelled), " is not on the list."));
    }
    return claims;
}

Standing assess(const Turn& turn) {
    constexpr std::size_t max_words_in_a_game = 100;

    Standing standing{.found = turn.found};
    const Placements placements = Adapter<Puzzle>::solve(turn.search);
    for (int word = 0; const std::optional<Placement>& placement : placements) {
        if (placement) {
            standing.unfound.push_back({word, *placement});
        }
        ++word;
    }
    if (standing.unfound.empty() || standing.unfound.size() > max_words_in_a_game) {
        refuse(concat("The game needs 1 to ", max_words_in_a_game, " words that are in the grid."));
    }

    const auto is_found = [&](const Claim& claimed) {
        return std::ranges::count(standing.found, claimed.word, &Claim::word) > 0;
    };
    if (turn.stroke) {
        std::vector<Claim> claims = claim({turn.search, turn.stroke->from, turn.stroke->to});
        std::erase_if(claims, is_found);
        if (claims.empty()) {
            refuse("You have found that word already.");
        }
        standing.found.insert(standing.found.end(), claims.begin(), claims.end());
    }
    std::erase_if(standing.unfound, is_found);
    return standing;
}

}  // namespace jumpboard::waldorf
