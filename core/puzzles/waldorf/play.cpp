// The game: hiding words in a grid, and judging a stroke across it.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/adapter.hpp"
#include "puzzles/waldorf/search_builder.hpp"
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

/// Hides words in one grid, so that no word is spelled anywhere else by chance.
class Hider {
public:
    Hider(Random& random, const Strings& words, int side, Level level)
        : random_(random), words_(words), letters_(side, side, unfilled), level_(level) {}

    /// A longer word may hold a copy of this one. The answer is the copy that starts first, and
    /// `must_lead` makes that the word's own.
    bool place(std::string_view word, bool must_lead) {
        const int squares = static_cast<int>(letters_.values().size());
        const Occurrences copies = find_occurrences(letters_, word, 1);
        const int first_copy =
            must_lead && copies.total > 0 ? letters_.index_of(copies.first[0].start) : squares;

        for (int tries = 0; tries < 300; ++tries) {
            const int start = random_.below(squares);
            const Direction way = ways[random_.below(way_counts[static_cast<int>(level_)])];
            if (start < first_copy && write(word, {letters_.cell_at(start), way})) {
                return true;
            }
        }
        return false;
    }

    bool fill() {
        for (const Cell cell : letters_.cells()) {
            for (int tries = 0; letters_[cell] == unfilled; ++tries) {
                if (tries == 100) {
                    return false;
                }
                letters_[cell] = random_.pick(filling);
                if (has_chance_copy(cell)) {
                    letters_[cell] = unfilled;
                }
            }
        }
        return true;
    }

    [[nodiscard]] const Letters& letters() const { return letters_; }

private:
    using Squares = std::vector<Cell>;

    /// Changes nothing unless the word fits there, and makes no chance copy of any word.
    bool write(std::string_view word, Placement line) {
        Squares squares;
        for (const char letter : word) {
            const Cell cell = line.cell_of(static_cast<int>(squares.size()));
            if (!letters_.contains(cell) ||
                (letters_[cell] != unfilled && !same_letter(letters_[cell], letter))) {
                return false;
            }
            squares.push_back(cell);
        }

        const Letters before = letters_;
        for (std::size_t index = 0; index < word.size(); ++index) {
            letters_[squares[index]] = to_upper(word[index]);
        }
        hidden_.push_back(squares);
        if (std::ranges::any_of(squares, [&](Cell cell) { return has_chance_copy(cell); })) {
            letters_ = before;
            hidden_.pop_back();
            return false;
        }
        return true;
    }

    /// Whether a word runs through this square, other than within a word that was hidden.
    [[nodiscard]] bool has_chance_copy(Cell cell) const {
        for (const std::string_view word : words_) {
            const int last = static_cast<int>(word.size()) - 1;
            for (int index = 0; index <= last; ++index) {
                const auto is_copy = [&](Direction way) {
                    const Placement line = {cell + (-way * index), way};
                    return fits(letters_, word, line) && !is_hidden(line.start, line.cell_of(last));
                };
                if (same_letter(letters_[cell], word[index]) &&
                    std::ranges::any_of(ways, is_copy)) {
                    return true;
                }
            }
        }
        return false;
    }

    [[nodiscard]] bool is_hidden(Cell first, Cell last) const {
        return std::ranges::any_of(hidden_, [&](const Squares& squares) {
            return std::ranges::count(squares, first) > 0 && std::ranges::count(squares, last) > 0;
        });
    }

    Random& random_;
    const Strings& words_;
    Letters letters_;
    Level level_;
    std::vector<Squares> hidden_;
};

/// The words in their own order, except that one which is part of another comes after it.
Strings in_hiding_order(const Strings& words) {
    const auto is_no_part = [&](const std::string& word) {
        const std::string forward = lower_cased(word);
        const std::string backward(forward.rbegin(), forward.rend());
        return std::ranges::none_of(words, [&](const std::string& other) {
            const std::string whole = lower_cased(other);
            return whole.size() > word.size() &&
                   (contains(whole, forward) || contains(whole, backward));
        });
    };
    Strings order = words;
    const auto parts = std::ranges::stable_partition(order, is_no_part);
    std::ranges::stable_sort(parts, std::greater(),
                             [](const std::string& word) { return word.size(); });
    return order;
}

/// Tries each size a few times, from `size` up.
WordSearch hide(Random& random, const Strings& words, int size, Level level) {
    // In a list with many words inside others, they cannot all come before their copies.
    constexpr int demanding_attempts = 16;

    const Strings order = in_hiding_order(words);
    for (int attempt = 0; size + (attempt / 4) <= max_side; ++attempt) {
        Hider hider(random, words, size + (attempt / 4), level);
        const auto place = [&](std::string_view word) {
            return hider.place(word, attempt < demanding_attempts);
        };
        if (std::ranges::all_of(order, place) && hider.fill()) {
            return {hider.letters(), words};
        }
    }
    refuse("These words do not fit into a grid of 50 by 50, with each of them there only once.");
}

/// The size of the number or bullet that starts a text, or 0. A number with no mark after it must
/// be the one that is due, since it could also be part of a name.
std::size_t size_of_marker(std::string_view text, int due) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    if (!digits.empty() && digits.size() < text.size() && is_one_of(text[digits.size()], ".):")) {
        return digits.size() + 1;
    }
    const std::string_view word = take_word(text);
    return word == concat(due) || word == "*" || word == "•" ? word.size() : 0;
}

/// The list with a line break in place of each number or bullet.
std::string without_markers(std::string_view text) {
    std::string list;
    for (int due = 1; !text.empty();) {
        const bool starts_word = list.empty() || is_one_of(list.back(), " \t\n,;");
        const std::size_t marker =
            starts_word && !is_space(text.front()) ? size_of_marker(text, due) : 0;
        list += marker > 0 ? '\n' : text.front();
        text.remove_prefix(std::max<std::size_t>(marker, 1));
        due += marker > 0 ? 1 : 0;
    }
    return list;
}

/// Each word as it is written.
Strings split_words(std::string_view typed) {
    const std::string list = without_markers(trim(typed, " \t\n"));
    // In a list with commas or line breaks, a space is part of a word, as in "ice cream".
    const bool is_list = list.find_first_of(",;\t\n") != std::string::npos;

    Strings entries(1);
    for (const char character : list) {
        // After an abbreviation, as in "St. Louis", the word goes on.
        const bool ends_word = character == ' ' && !is_list && !entries.back().ends_with('.');
        if (ends_word || is_one_of(character, ",;\t\n")) {
            entries.emplace_back();
        } else {
            entries.back() += character;
        }
    }

    Strings words;
    for (std::string_view entry : entries) {
        entry.remove_prefix(std::min(entry.find_first_not_of(within_a_word), entry.size()));
        if (!entry.empty()) {
            words.emplace_back(trim(entry, " -'"));
        }
    }
    return words;
}

std::string letters_to_hide(std::string_view word) {
    try {
        return letters_of(word);
    } catch (const ReadError& error) {
        refuse(concat("Found ", describe_character(error.place), " in ", quoted(word),
                      ", but a word search has only the letters A to Z."));
    }
}

}  // namespace

Built build(const WordList& list) {
    constexpr int max_words_on_a_sheet = 100;
    Strings words;
    Strings written;
    std::set<std::string> seen;
    for (const std::string& word : split_words(Source(list.words).text())) {
        const std::string letters = letters_to_hide(word);
        if (!letters.empty() && seen.insert(lower_cased(letters)).second) {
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
