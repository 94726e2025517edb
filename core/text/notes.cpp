#include "text/notes.hpp"

#include <algorithm>

#include "text/sentence.hpp"

namespace jumpboard {

std::string Note::finding() const {
    if (count == 1) {
        return std::string(assumption.found);
    }
    const bool by_line = assumption.repeats == Assumption::Repeats::on_lines;
    return concat(assumption.found, by_line ? " on " : " in ", count,
                  by_line ? " lines" : " places");
}

std::string Note::message() const {
    const bool outside = assumption.kind == DiagnosticKind::outside;
    return concat(finding(), ": ", assumption.assumed, '.',
                  outside ? " This is outside the statement, so it is not judged." : "");
}

void Notes::add(const Assumption& assumption, std::string_view place) {
    constexpr std::size_t max_places_kept = 200;

    auto note = std::ranges::find(notes_, assumption, &Note::assumption);
    if (note == notes_.end()) {
        note = notes_.insert(note, {.assumption = assumption});
    }

    ++note->count;
    if (note->places.size() < max_places_kept) {
        note->places.push_back(place);
    }
    if (assumption.kind == DiagnosticKind::outside) {
        ++times_outside_;
    }
}

}  // namespace jumpboard
