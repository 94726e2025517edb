// What the page shows of a document: the outline of all its cases, and one case with its evidence.
#pragma once

#include <algorithm>
#include <utility>

#include "api/cases.hpp"
#include "api/convert.hpp"
#include "puzzle/solution.hpp"

namespace jumpboard::api {

/// Gives the line numbers of places in a text. Ask for them in order: each line break is counted
/// only once.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : counted_(text.data()) {}

    int line_of(const char* place) {
        line_ += count_byte({std::exchange(counted_, place), place}, '\n');
        return line_;
    }

private:
    const char* counted_;
    int line_ = 1;
};

inline Outline outline_answers(const Source& source, Solution solution) {
    Outline outline;
    LineCounter lines(solution.output);
    for (const SolvedCase& solved : solution.cases) {
        const std::string_view answer = solution.answer_to(solved);
        outline.output_lines.push_back(lines.line_of(answer.data()));
        outline.answer_sizes.push_back(count_byte(answer, '\n'));
        outline.judged.push_back(solved.judged ? 1 : 0);

        auto& outcomes = outline.outcomes;
        const auto index = std::ranges::find(outcomes, solved.outcome) - outcomes.begin();
        if (index == std::ssize(outcomes)) {
            outcomes.push_back(solved.outcome);
        }
        outline.outcome_of.push_back(static_cast<int>(index));
    }
    outline.output.data = std::move(solution.output);
    outline.notes = source.report(solution.notes);
    return outline;
}

template <IsPuzzle P>
Outline outline_of(const Document<P>& document, Solution solution) {
    Outline outline = outline_answers(document.source, std::move(solution));
    LineCounter lines(document.source.text());
    for (const auto& [content, span] : document.cases) {
        outline.first_lines.push_back(lines.line_of(span.text.data()));
        outline.last_lines.push_back(lines.line_of(end_of(span.text).data()));
    }
    return outline;
}

template <IsPuzzle P>
Inspected inspect_case(const typename P::Case& given, const typename P::Answer& answer,
                       Focus focus) {
    if constexpr (Adapter<P>::can_explain) {
        return {to_value(given), to_value(P::explain(given, answer, focus))};
    } else {
        return {};
    }
}

template <IsPuzzle P>
Inspected inspect_document(const Document<P>& document, int index, Focus focus) {
    const auto& given = document.at(index);
    return inspect_case<P>(given, Adapter<P>::solve(given), focus);
}

template <IsPuzzle P>
View view_document(const Document<P>& document, int index, Focus focus) {
    const int last = static_cast<int>(document.cases.size()) - 1;
    const int wanted = std::min(std::max(index, 0), last);
    std::optional<Shown> shown;
    Solution solution = solve_document(document, [&](int solved, const auto& answer) {
        if (solved == wanted) {
            shown = {inspect_case<P>(document.at(wanted), answer, focus), wanted};
        }
    });
    return {outline_of(document, std::move(solution)), std::move(shown)};
}

}  // namespace jumpboard::api
