#include "puzzles/waldorf/game.hpp"

#include <algorithm>
#include <cstdlib>

#include "text/diagnostic.hpp"

namespace jumpboard::waldorf {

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
    for (int index = 0; index < stroke.search.words.size(); ++index) {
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
        refuse(phrase(quoted(spelled), " is not on the list."));
    }
    return claims;
}

}  // namespace jumpboard::waldorf
