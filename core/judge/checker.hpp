// Judges a program's whole output, as the judge would, and can say why for any one case.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/alignment.hpp"
#include "judge/output.hpp"
#include "puzzle/review.hpp"
#include "puzzle/solution.hpp"

namespace jumpboard {

enum class Verdict : std::uint8_t { accepted, presentation_error, wrong_answer, not_judged };

constexpr auto names_of(Verdict /*unused*/) {
    return std::array{"accepted", "presentation error", "wrong answer", "not judged"};
}

/// What is wrong with the answer to one case.
struct Fault {
    int case_index = 0;
    Spot spot;  ///< in the user's output
    std::string message;
    std::string given;     ///< the user's lines for this case, cut if far too long
    std::string expected;  ///< a right answer
    int line = 0;          ///< of the case's answer where it goes wrong, from 0
    std::vector<std::optional<Cell>> squares;  ///< see Review

    static void fields(auto& self, auto& field) {
        field("caseIndex", self.case_index);
        field("spot", self.spot);
        field("message", self.message);
        field("given", self.given);
        field("expected", self.expected);
        field("line", self.line);
        field("squares", self.squares);
    }
};

class Checker {
public:
    /// Any output at all gets a verdict. `document` must outlive the checker.
    template <IsPuzzle P>
    Checker(const Document<P>& document, Output output, Site site)
        : layout_(P::about.layout),
          expected_(layout_),
          review_([&document](int index, const Comparison& comparison) {
              return Adapter<P>::review(document.at(index), comparison);
          }),
          output_(std::move(output)),
          by_words_(site == Site::kattis) {
        expected_.reserve(document.size());
        Solution solution = solve_document(document, [&](const SolvedCase<P>& solved) {
            expected_.add(solved.printed.size(), solved.judged);
        });
        expected_.set_output(std::move(solution.output));
        notes_ = std::move(solution.notes);
        mark_cases();
    }

    // The alignment points into the checker's own strings.
    Checker(const Checker&) = delete;
    Checker& operator=(const Checker&) = delete;

    [[nodiscard]] Verdict verdict() const;
    [[nodiscard]] const Alignment& alignment() const { return alignment_; }

    /// On the input and its answers.
    [[nodiscard]] const Notes& notes() const { return notes_; }

    [[nodiscard]] const Output& output() const { return output_; }

    /// The first case that the verdict rests on.
    [[nodiscard]] std::optional<int> first_at_fault() const;

    [[nodiscard]] std::optional<Fault> fault_in(int index) const;

    /// The squares that the user's answer names, for a puzzle with several right answers.
    [[nodiscard]] const std::vector<std::optional<Cell>>& own_squares() const {
        return own_.squares;
    }

private:
    void mark_cases();
    void blame_left_over();
    void excuse_unread_cases();

    Layout layout_;
    Answers expected_;
    Notes notes_;
    std::function<Review(int index, const Comparison&)> review_;
    Output output_;
    bool by_words_;
    Review own_;  ///< the review of the user's answer, where several answers are right
    Alignment alignment_;
};

}  // namespace jumpboard
