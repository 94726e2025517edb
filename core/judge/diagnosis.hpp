// Naming a program's mistake: every known mistake is a suspect, until an output rules it out.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/checker.hpp"
#include "judge/layout_mistakes.hpp"

namespace jumpboard {

template <IsPuzzle P>
class Diagnosis {
public:
    using Case = typename P::Case;

    Diagnosis() {
        for (WrongSolver<Case>& solver : Adapter<P>::wrong_solvers()) {
            const auto output = [answers = std::move(solver.answers)](std::span<const Case> cases) {
                return lay_out(P::about.layout, answers(cases));
            };
            suspects_.push_back({solver.mistake, output, static_cast<int>(suspects_.size())});
        }
        for (WrongLayout& wrong : wrong_layouts(P::about.layout, P::judges.front().site)) {
            const auto output = [lay = std::move(wrong.output)](std::span<const Case> cases) {
                return lay(case_by_case<Case>({}, right_answer).answers(cases));
            };
            suspects_.push_back({wrong.mistake, output, static_cast<int>(suspects_.size())});
        }
    }

    /// Goes on from an earlier diagnosis, which left the suspects with these numbers.
    void keep_only(const std::vector<int>& numbers) {
        std::erase_if(suspects_, [&](const Suspect& suspect) {
            return std::ranges::count(numbers, suspect.number) == 0;
        });
    }

    /// Rules out the suspects that print something else for this input. With no output, the
    /// program did not finish. A suspect that would not finish is never ruled out.
    void observe(const Document<P>& input, const std::optional<std::string>& output) {
        const std::vector<Case> cases = input.contents();
        // Where several answers are right, a right output matches any suspect whose output is right
        // too.
        const bool is_right = output && P::about.layout.single_case && is_accepted(input, *output);

        std::erase_if(suspects_, [&](const Suspect& suspect) {
            try {
                const std::string predicted = cases.empty() ? "" : suspect.output(cases);
                return predicted != output && !(is_right && is_accepted(input, predicted));
            } catch (const GiveUp&) {
                return false;
            }
        });
    }

    [[nodiscard]] std::vector<int> suspect_numbers() const {
        std::vector<int> numbers;
        numbers.reserve(suspects_.size());
        for (const Suspect& suspect : suspects_) {
            numbers.push_back(suspect.number);
        }
        return numbers;
    }

    /// The mistake that is left, if just one is.
    [[nodiscard]] std::optional<Mistake> mistake() const {
        const auto is_another = [&](const Suspect& suspect) {
            return suspect.mistake.id != suspects_.front().mistake.id;
        };
        if (suspects_.empty() || std::ranges::any_of(suspects_, is_another)) {
            return std::nullopt;
        }
        return suspects_.front().mistake;
    }

    struct Suspect {
        Mistake mistake;
        std::function<std::string(std::span<const Case>)> output;
        int number;
    };

    [[nodiscard]] const std::vector<Suspect>& suspects() const { return suspects_; }

private:
    static std::string right_answer(const Case& given) {
        return printed<P>(given, Adapter<P>::solve(given));
    }

    static bool is_accepted(const Document<P>& input, std::string_view output) {
        const Checker checker(input, take_output(output, OutputSource::run, Site::uva), Site::uva);
        return checker.verdict() == Verdict::accepted;
    }

    std::vector<Suspect> suspects_;
};

}  // namespace jumpboard
