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

/// Gathers an outline, case by case.
class Outliner {
public:
    Outliner(const Source& source, const Layout& layout, int cases)
        : source_(source),
          input_lines_(source.text()),
          lines_between_(count_byte(layout.between_answers, '\n')) {
        for (std::vector<int>* column :
             {&outline_.first_lines, &outline_.last_lines, &outline_.output_lines,
              &outline_.answer_sizes, &outline_.judged, &outline_.outcome_of}) {
            column->reserve(cases);
        }
    }

    void add(std::string_view text, std::string_view answer, Outcome outcome, bool judged) {
        outline_.first_lines.push_back(input_lines_.line_of(text.data()));
        outline_.last_lines.push_back(input_lines_.line_of(end_of(text).data()));
        outline_.output_lines.push_back(output_line_);
        outline_.answer_sizes.push_back(count_byte(answer, '\n'));
        output_line_ += outline_.answer_sizes.back() + lines_between_;
        outline_.judged.push_back(judged ? 1 : 0);

        auto& outcomes = outline_.outcomes;
        const auto index = std::ranges::find(outcomes, outcome) - outcomes.begin();
        if (index == std::ssize(outcomes)) {
            outcomes.push_back(outcome);
        }
        outline_.outcome_of.push_back(static_cast<int>(index));
    }

    Outline finish(Solution solution) {
        outline_.output.data = std::move(solution.output);
        outline_.notes = source_.report(solution.notes);
        return std::move(outline_);
    }

private:
    const Source& source_;
    Outline outline_;
    LineCounter input_lines_;
    int output_line_ = 1;
    int lines_between_;
};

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

/// The outline, with the case at `index` if one is asked for.
template <IsPuzzle P>
View view_document(const Document<P>& document, std::optional<int> index, Focus focus) {
    const int wanted = index ? std::min(std::max(*index, 0), document.size() - 1) : -1;
    std::optional<Shown> shown;
    Outliner outliner(document.source, P::about.layout, document.size());
    Solution solution = solve_document(document, [&](const SolvedCase<P>& solved) {
        outliner.add(solved.given.span.text, solved.printed, Adapter<P>::outcome(solved.answer),
                     solved.judged);
        if (solved.index == wanted) {
            shown = {inspect_case<P>(solved.given.content, solved.answer, focus), wanted};
        }
    });
    return {outliner.finish(std::move(solution)), std::move(shown)};
}

}  // namespace jumpboard::api
