// Solving a whole document: each case is solved and printed in turn.
#pragma once

#include <string>
#include <string_view>

#include "puzzle/document.hpp"

namespace jumpboard {

template <IsPuzzle P>
struct SolvedCase {
    int index;
    const Located<typename P::Case>& given;
    const typename P::Answer& answer;
    std::string_view printed;  ///< the answer's lines
    bool judged;               ///< false for a case outside the statement
};

struct Solution {
    std::string output;
    Notes notes;  ///< the document's, and those on its answers
};

/// Nothing is kept of a case but its output. `use` is called with each `SolvedCase` in turn.
template <IsPuzzle P>
Solution solve_document(const Document<P>& document, const auto& use) {
    constexpr const Layout& layout = P::about.layout;
    Notes notes = document.notes;
    Writer output;

    document.for_each([&](int index, const Located<typename P::Case>& each) {
        const typename P::Answer answer = Adapter<P>::solve(each.content);

        if (index == max_cases_held) {
            // Doubling would leave as much memory again behind it. Spare room costs none.
            const std::size_t read = from_to(document.data, each.span.text).size();
            output.reserve(2 * output.text().size() * (document.data.size() / read));
        }
        output << (index > 0 ? layout.between_answers : "");
        const std::size_t start = output.text().size();
        if (!layout.answer_label.empty()) {
            output << layout.answer_label << index + 1 << ": ";
        }
        Adapter<P>::print(each.content, answer, output);

        const std::size_t outside_before = notes.times_outside();
        Adapter<P>::note_outside(each, answer, document.judge, notes);
        const bool judged = each.span.judged && notes.times_outside() == outside_before;
        use(SolvedCase<P>{index, each, answer, output.text().substr(start), judged});
    });
    return {std::move(output).take(), std::move(notes)};
}

template <IsPuzzle P>
Solution solve_document(const Document<P>& document) {
    return solve_document(document, [](const SolvedCase<P>& /*solved*/) {});
}

}  // namespace jumpboard
