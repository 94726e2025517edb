// Solving a whole document: each case is solved and printed in turn.
#pragma once

#include <string>
#include <vector>

#include "puzzle/document.hpp"

namespace jumpboard {

struct SolvedCase {
    std::size_t start;  ///< of its answer in the output
    std::size_t size;
    Outcome outcome;
    bool judged;  ///< false for a case outside the statement
};

struct Solution {
    std::string output;
    Notes notes;  ///< the document's, and those on its answers
    std::vector<SolvedCase> cases;

    [[nodiscard]] std::string_view answer_to(const SolvedCase& solved) const {
        return std::string_view(output).substr(solved.start, solved.size);
    }
};

/// Answers can be large, so none is kept. `use_answer(index, answer)` is called with each in turn.
template <IsPuzzle P>
Solution solve_document(const Document<P>& document, const auto& use_answer) {
    constexpr Layout layout = P::about.layout;
    Solution solution{.notes = document.notes};
    solution.cases.reserve(document.cases.size());
    Writer output;

    for (int index = 0; const Located<typename P::Case>& each : document.cases) {
        const typename P::Answer answer = Adapter<P>::solve(each.content);

        output << (index > 0 ? layout.between_answers : "");
        const std::size_t start = output.text().size();
        if (!layout.answer_label.empty()) {
            output << layout.answer_label << index + 1 << ": ";
        }
        Adapter<P>::print(each.content, answer, output);

        const std::size_t outside_before = solution.notes.times_outside();
        Adapter<P>::note_outside(each, answer, document.judge, solution.notes);
        solution.cases.push_back({
            .start = start,
            .size = output.text().size() - start,
            .outcome = Adapter<P>::outcome(answer),
            .judged = each.span.judged && solution.notes.times_outside() == outside_before,
        });
        use_answer(index++, answer);
    }
    solution.output = std::move(output).take();
    return solution;
}

template <IsPuzzle P>
Solution solve_document(const Document<P>& document) {
    return solve_document(document, [](int /*index*/, const auto& /*answer*/) {});
}

}  // namespace jumpboard
