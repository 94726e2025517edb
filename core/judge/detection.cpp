#include "judge/detection.hpp"

#include <algorithm>
#include <cstdint>

#include "judge/run.hpp"
#include "text/frame.hpp"

namespace jumpboard {
namespace {

enum class Reading : std::uint8_t { fails, outside_statement, inside_statement };

Reading try_reading(const Entry& entry, const Source& source) {
    try {
        const bool outside = run(plain_edition(entry), source).notes.times_outside() > 0;
        return outside ? Reading::outside_statement : Reading::inside_statement;
    } catch (const Refusal&) {
        return Reading::fails;
    }
}

/// Enough of a text for the longest first case that any judge sends, with no word cut in two.
std::string_view sample_of(std::string_view text) {
    constexpr std::size_t sample_size = 16384;
    if (text.size() <= sample_size) {
        return text;
    }
    return text.substr(0, std::min(text.find_first_of(" \t\n", sample_size), 2 * sample_size));
}

Likeness likeness_of(const Entry& entry, const Source& source) {
    const auto inside_frame = [&](DataTest is_data) {
        Notes unused;
        return entry.detect(strip_frame(sample_of(source.text()), is_data, unused));
    };
    const Likeness careful = inside_frame(entry.about().is_data);
    return inside_frame(never_data) == Likeness::structured ? Likeness::structured : careful;
}

}  // namespace

Detection detect(Catalog catalog, const Source& source) {
    if (is_all_blank(source.text())) {
        refuse_empty_input();
    }

    std::vector<Likeness> likenesses;
    for (const Entry* entry : catalog) {
        likenesses.push_back(likeness_of(*entry, source));
    }
    const Likeness best = std::ranges::max(likenesses);

    const auto entries_where = [&](auto&& wanted) {
        std::vector<const Entry*> entries;
        for (std::size_t index = 0; index < catalog.size(); ++index) {
            if (likenesses[index] != Likeness::none && wanted(*catalog[index], likenesses[index])) {
                entries.push_back(catalog[index]);
            }
        }
        return entries;
    };

    const auto readable = entries_where([&](const Entry& entry, Likeness likeness) {
        return likeness == best && try_reading(entry, source) != Reading::fails;
    });
    if (!readable.empty()) {
        return {readable, readable.size() == 1 && best > Likeness::faint};
    }

    // A board with a typo is still a board: its own error says more than a looser puzzle's answer.
    // Only a puzzle for which the text is perfectly legal is worth naming beside it.
    return {entries_where([&](const Entry& entry, Likeness likeness) {
        return likeness == best || try_reading(entry, source) == Reading::inside_statement;
    })};
}

}  // namespace jumpboard
