// What the page shows of a document: the outline of its cases, and one case with its evidence.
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

/// Is given each case in turn, and outlines those from `first` up to `end`.
class Outliner {
public:
    Outliner(const Source& source, const Layout& layout, int first, int end)
        : source_(source),
          input_lines_(source.text()),
          lines_between_(count_byte(layout.between_answers, '\n')),
          end_(end) {
        view_.first_case = first;
        for (std::vector<int>* column : {&view_.first_lines, &view_.last_lines, &view_.output_lines,
                                         &view_.answer_sizes, &view_.judged, &view_.outcome_of}) {
            column->reserve(end - first);
        }
    }

    void add(std::string_view text, std::string_view answer, Outcome outcome, bool judged) {
        const int index = view_.case_count++;
        const int answer_size = count_byte(answer, '\n');
        if (index % max_cases_held == 0) {
            view_.blocks.push_back({index, input_lines_.line_of(text.data()), output_line_});
        }
        if (index >= view_.first_case && index < end_) {
            view_.first_lines.push_back(input_lines_.line_of(text.data()));
            view_.last_lines.push_back(input_lines_.line_of(end_of(text).data()));
            view_.output_lines.push_back(output_line_);
            view_.answer_sizes.push_back(answer_size);
            view_.judged.push_back(judged ? 1 : 0);
            view_.outcome_of.push_back(index_of(outcome));
        }
        output_line_ += answer_size + lines_between_;
    }

    View finish(Solution solution, std::optional<Shown> shown) {
        view_.output.data = std::move(solution.output);
        view_.notes = source_.report(solution.notes);
        view_.shown = std::move(shown);
        return std::move(view_);
    }

private:
    int index_of(Outcome outcome) {
        auto& outcomes = view_.outcomes;
        const auto index = std::ranges::find(outcomes, outcome) - outcomes.begin();
        if (index == std::ssize(outcomes)) {
            outcomes.push_back(outcome);
        }
        return static_cast<int>(index);
    }

    const Source& source_;
    View view_;
    LineCounter input_lines_;
    int output_line_ = 1;
    int lines_between_;
    int end_;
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

/// The case at `index` and the outline of its block. With no index, the outline of all cases.
template <IsPuzzle P>
View view_document(const Document<P>& document, std::optional<int> index, Focus focus) {
    const int wanted = index ? std::min(std::max(*index, 0), document.size() - 1) : -1;
    std::optional<Shown> shown;
    const int first = std::max(wanted, 0) / max_cases_held * max_cases_held;
    const int end = index ? std::min(first + max_cases_held, document.size()) : document.size();
    Outliner outliner(document.source, P::about.layout, first, end);
    Solution solution = solve_document(document, [&](const SolvedCase<P>& solved) {
        outliner.add(solved.given.span.text, solved.printed, Adapter<P>::outcome(solved.answer),
                     solved.judged);
        if (solved.index == wanted) {
            shown = {inspect_case<P>(solved.given.content, solved.answer, focus), wanted};
        }
    });
    return outliner.finish(std::move(solution), std::move(shown));
}

}  // namespace jumpboard::api
