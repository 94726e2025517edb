// What must hold for any bytes at all. The fuzzer hunts for a breach, and the tests keep its finds.
#pragma once

#include <algorithm>
#include <string>

#include "api/cases.hpp"
#include "api/checking.hpp"
#include "api/puzzles.hpp"
#include "text/sentence.hpp"
#include "text/unicode.hpp"

namespace jumpboard::test {

inline bool is_well_formed(const Diagnostic& diagnostic, std::string_view bytes) {
    const auto line_ends = std::ranges::count(bytes, '\n') + std::ranges::count(bytes, '\r');
    for (std::string_view rest = diagnostic.message; !rest.empty();) {
        const Character next = first_character(rest);
        if (!next.valid || next.code < ' ') {
            return false;
        }
        rest.remove_prefix(next.size);
    }
    return !diagnostic.message.empty() && diagnostic.line >= 1 &&
           diagnostic.line <= line_ends + 1 && diagnostic.column >= 1;
}

/// For a text that reads.
inline std::string_view breach_in_reading(const api::Input& given, const api::Outline& outline) {
    const std::string& bytes = given.input.data;
    const auto& notes = outline.notes;
    if (!std::ranges::all_of(notes,
                             [&](const auto& note) { return is_well_formed(note, bytes); })) {
        return "a note is malformed";
    }

    if (const api::Solved solved = api::solve({given});
        solved.output.data != outline.output.data || solved.notes.size() != notes.size()) {
        return "the fast and the plain solver disagree";
    }

    const api::Input tidied{given.puzzle, api::tidy(given).input};
    if (notes.empty() && tidied.input.data != bytes) {
        return "a text with no notes is not in the judge's form";
    }

    const bool judged = std::ranges::count(notes, DiagnosticKind::outside, &Diagnostic::kind) == 0;
    if (judged && api::solve({tidied}).output.data != outline.output.data) {
        return "the judge's form has another answer";
    }
    if (api::check({{given, outline.output}}).first_at_fault) {
        return "the right output is blamed";
    }
    // The input itself stands in for a junk output, and so does the answer with its start cut off.
    for (const std::string& junk :
         {bytes, outline.output.data.substr(outline.output.data.size() / 3)}) {
        const api::Checked checked = api::check({{given, {junk}}});
        if (checked.first_at_fault.has_value() != checked.fault.has_value()) {
            return "a verdict has no reason";
        }
    }
    if (!outline.judged.empty()) {
        const int last = static_cast<int>(outline.judged.size()) - 1;
        api::inspect({given, last});

        // An edit may be refused, but must not crash.
        for (const int remove : {0, 1}) {
            api::SpliceRequest edit{given, last, remove};
            edit.insert.emplace_back();
            try {
                api::splice(std::move(edit));
            } catch (const Refusal& refusal) {
                if (!is_well_formed(refusal.error, bytes)) {
                    return "an edit's refusal is malformed";
                }
            }
        }
    }
    return {};
}

/// Empty if all is well.
inline std::string breach_in(std::string_view bytes) {
    for (const api::PuzzleInfo& puzzle : api::list({}).puzzles) {
        const api::Input given{std::string(puzzle.id), {std::string(bytes)}};
        bool readable = false;
        try {
            api::suggest(given);
            const api::Outline outline = api::outline(given);
            readable = true;
            if (const auto breach = breach_in_reading(given, outline); !breach.empty()) {
                return concat(given.puzzle, ": ", breach);
            }
        } catch (const Refusal& refusal) {
            if (readable || !is_well_formed(refusal.error, bytes)) {
                return concat(given.puzzle, ": unexpected error: ", refusal.error.message);
            }
        }
    }

    try {
        const api::Detected detected = api::detect({{std::string(bytes)}});
        const bool is_one = detected.candidates.size() == 1;
        return detected.readable && !is_one ? "detection reads a text as several puzzles" : "";
    } catch (const Refusal& refusal) {
        return is_well_formed(refusal.error, bytes) ? "" : "detection's error is malformed";
    }
}

}  // namespace jumpboard::test
