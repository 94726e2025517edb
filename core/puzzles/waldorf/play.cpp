// The game: dealing a grid, and judging a stroke across it.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/adapter.hpp"
#include "puzzles/waldorf/hiding.hpp"
#include "puzzles/waldorf/solver.hpp"

namespace jumpboard::waldorf {
namespace {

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

}  // namespace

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
