#include "api/detection.hpp"

#include <algorithm>
#include <cstdint>

#include "catalog.hpp"
#include "puzzle/document.hpp"

namespace jumpboard {
namespace {

enum class Reading : std::uint8_t { fails, outside_statement, inside_statement };

template <IsPuzzle P>
Reading try_reading(const Source& source) {
    try {
        const bool outside = read_document<P>(source).notes.times_outside() > 0;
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

struct Candidate {
    std::string_view id;
    Resemblance resemblance;
    Reading (*read)(const Source&);
};

template <IsPuzzle P>
Candidate rate(const Source& source) {
    const auto inside_frame = [&](DataTest is_data) {
        Notes unused;
        return Adapter<P>::detect(strip_frame(sample_of(source.text()), is_data, unused));
    };
    const bool structured = inside_frame(never_data) == Resemblance::structured;
    return {P::about.id, structured ? Resemblance::structured : inside_frame(P::about.is_data),
            try_reading<P>};
}

}  // namespace

Detection detect_puzzle(const Source& source) {
    if (is_all_blank(source.text())) {
        refuse_empty_input();
    }

    std::vector<Candidate> all;
    Catalog::for_each([&]<class P>(P /*puzzle*/) { all.push_back(rate<P>(source)); });
    const Resemblance best = std::ranges::max(all, {}, &Candidate::resemblance).resemblance;

    const auto ids_where = [&](const auto& wanted) {
        std::vector<std::string_view> ids;
        for (const Candidate& each : all) {
            if (each.resemblance != Resemblance::none && wanted(each)) {
                ids.push_back(each.id);
            }
        }
        return ids;
    };

    const auto readable = ids_where([&](const Candidate& each) {
        return each.resemblance == best && each.read(source) != Reading::fails;
    });
    if (!readable.empty()) {
        return {readable, readable.size() == 1 && best > Resemblance::weak};
    }

    // A board with a typo is still a board: its own error says more than a looser puzzle's answer.
    // Only a puzzle for which the text is perfectly legal is worth naming beside it.
    return {ids_where([&](const Candidate& each) {
        return each.resemblance == best || each.read(source) == Reading::inside_statement;
    })};
}

}  // namespace jumpboard
