#include "text/notes.hpp"

#include <algorithm>

#include "text/phrase.hpp"

namespace jumpboard {

std::string Note::message() const {
    std::string repeats;
    if (count > 1) {
        const bool by_line = assumption->repeats == Assumption::Repeats::on_lines;
        repeats = by_line ? phrase(" on ", count, " lines") : phrase(" in ", count, " places");
    }
    const bool outside = assumption->kind == DiagnosticKind::outside;
    return phrase(assumption->found, repeats, ": ", assumption->assumed, '.',
                  outside ? " This is outside the statement, so it is not judged." : "");
}

void Notes::add(const Assumption& assumption, std::string_view place) {
    constexpr std::size_t most_places_kept = 200;

    auto note = std::ranges::find(notes_, &assumption, &Note::assumption);
    if (note == notes_.end()) {
        note = notes_.insert(note, {.assumption = &assumption});
    }

    ++note->count;
    if (note->places.size() < most_places_kept) {
        note->places.push_back(place);
    }
    if (assumption.kind == DiagnosticKind::outside) {
        ++times_outside_;
    }
}

}  // namespace jumpboard
