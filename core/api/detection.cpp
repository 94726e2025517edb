#include "api/detection.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "catalog.hpp"
#include "puzzle/document.hpp"

namespace jumpboard {
namespace {

/// From worst to best.
enum class Fit : std::uint8_t { unreadable, outside_statement, with_notes, clean };

struct Attempt {
    Fit fit = Fit::unreadable;
    Diagnostic first_fault;  ///< not set for a clean fit
};

template <IsPuzzle P>
Attempt try_reading(const Source& source) {
    try {
        const Notes notes = read_document<P>(source).notes;
        // The first notes are on how the file was saved, which says nothing about the puzzle.
        const auto own = notes.all().subspan(source.notes().all().size());
        if (own.empty()) {
            return {Fit::clean};
        }
        const auto outside = std::ranges::find_if(
            own, [](const Note& note) { return note.assumption.kind == DiagnosticKind::outside; });
        const Note& worst = outside == own.end() ? own.front() : *outside;
        return {outside == own.end() ? Fit::with_notes : Fit::outside_statement,
                source.error_at(worst.places, worst.finding() + '.')};
    } catch (const Refusal& refusal) {
        return {Fit::unreadable, refusal.error};
    }
}

struct Candidate {
    std::string_view id;
    Resemblance resemblance;
    Attempt (*read)(const Source&);
    Attempt attempt;
};

template <IsPuzzle P>
Candidate rate(const Source& source) {
    const auto inside_frame = [&](DataTest is_data) {
        Notes unused;
        return Adapter<P>::detect(strip_frame(source.text(), is_data, unused));
    };
    const bool structured = inside_frame(never_data) == Resemblance::structured;
    return {P::about.id, structured ? Resemblance::structured : inside_frame(P::about.is_data),
            try_reading<P>};
}

/// Keeps the candidates that pass, if any does.
void narrow(std::vector<Candidate>& candidates, const auto& passes) {
    if (std::ranges::any_of(candidates, passes)) {
        std::erase_if(candidates, [&](const Candidate& each) { return !passes(each); });
    }
}

Detection with_ids(const std::vector<Candidate>& candidates) {
    Detection detection;
    for (const Candidate& each : candidates) {
        detection.candidates.push_back(each.id);
    }
    return detection;
}

}  // namespace

Detection detect_puzzle(const Source& source) {
    if (is_all_blank(source.text())) {
        refuse_empty_input();
    }
    // A forum post may hold a program in one fence and its input in another.
    Notes unused;
    const std::string_view text = source.text();
    const bool is_post = contains(text, "```");
    if (const auto language = language_of(is_post ? strip_frame(text, never_data, unused) : text)) {
        return {{.language = language}};
    }

    std::vector<Candidate> all;
    Catalog::for_each([&]<class P>(P /*puzzle*/) { all.push_back(rate<P>(source)); });
    std::erase_if(all, [](const Candidate& each) { return each.resemblance == Resemblance::none; });
    if (all.empty()) {
        return {};
    }

    const Resemblance best = std::ranges::max(all, {}, &Candidate::resemblance).resemblance;
    const auto is_leader = [&](const Candidate& each) {
        return each.resemblance == best || best == Resemblance::weak;
    };
    // Trying a candidate costs a whole reading, so one that is only near is tried only if none is
    // better.
    for (Candidate& each : all) {
        if (is_leader(each) || each.resemblance != Resemblance::near) {
            each.attempt = each.read(source);
        }
    }

    if (best == Resemblance::near) {
        const auto fit_of = [](const Candidate& each) { return each.attempt.fit; };
        const Candidate nearest = std::ranges::max(all, {}, fit_of);
        return {{.candidates = {nearest.id}}, nearest.attempt.first_fault};
    }

    const auto reads = [&](const Candidate& each) {
        return each.resemblance == best && each.attempt.fit != Fit::unreadable;
    };
    if (std::ranges::none_of(all, reads)) {
        // "This board has a typo" helps more than the answer of a puzzle that reads anything. The
        // nearest miss is the one whose reading gets furthest.
        narrow(all, [&](const Candidate& each) { return each.resemblance == best; });
        const auto reach = [](const Candidate& each) {
            return std::pair(each.attempt.first_fault.line, each.attempt.first_fault.column);
        };
        return with_ids({std::ranges::max(all, {}, reach)});
    }

    narrow(all, [&](const Candidate& each) {
        return reads(each) || (is_leader(each) && each.attempt.fit >= Fit::with_notes);
    });
    narrow(all, [](const Candidate& each) { return each.attempt.fit == Fit::clean; });
    Detection detection = with_ids(all);
    detection.readable = all.size() == 1;
    detection.clear = detection.readable && best > Resemblance::weak;
    return detection;
}

}  // namespace jumpboard
