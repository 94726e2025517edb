#include "puzzles/wertyu/lesson.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace jumpboard::wertyu {

Trace<Step> trace(const Typed& typed, int /*method*/) {
    const bool has_lower_case = std::ranges::any_of(typed.line, is_lower);
    const auto algorithm = [&](Recorder<Step>& watch) {
        std::string meant;
        for (std::size_t offset = 0; offset < typed.line.size();) {
            const std::string_view struck = character_at(typed.line, offset);
            const std::optional<Cell> key = find_key(struck.front());
            if (key && key->column > 0) {
                const char left = key_rows[key->row][key->column - 1];
                meant += has_lower_case && !is_upper(struck.front()) ? to_lower(left) : left;
                watch({Event::shifted, *key});
            } else {
                meant += struck;
                watch({Event::unchanged});
            }
            offset += struck.size();
        }
        return meant + '\n';
    };
    return Recorder<Step>::record(algorithm, 1'000'000);
}

}  // namespace jumpboard::wertyu
