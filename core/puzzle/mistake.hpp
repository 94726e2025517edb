// Each known mistake is a small wrong solver. A program that prints the same outputs is taken to
// have that mistake.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <utility>

#include "text/ascii.hpp"

namespace jumpboard {

struct Mistake {
    std::string_view id;
    std::string_view label;   ///< a few words, for the switch that makes this mistake
    std::string_view name;    ///< says what the program does, not how its code is written
    std::string_view lesson;  ///< what to do instead

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("label", self.label);
        field("name", self.name);
        field("lesson", self.lesson);
    }
};

// Every puzzle whose answer names squares has these two.
inline constexpr Mistake counts_from_zero = {"counts-from-zero", "Count from 0",
                                             "Your program counts rows and columns from 0.",
                                             "The judge counts them from 1."};
inline constexpr Mistake column_before_row = {"column-before-row", "Print the column first",
                                              "Your program prints the column before the row.",
                                              "The row comes first."};

/// One mistake may have several solvers, where programs differ in what else they do.
template <class Case>
struct WrongSolver {
    Mistake mistake;

    /// Each case's answer, without its label. It gets all cases, since a mistake may carry
    /// something from one to the next. It throws GiveUp where a program would run out of time.
    std::function<Strings(std::span<const Case>)> answers;
};

/// For a mistake that carries nothing from one case to the next.
template <class Case>
WrongSolver<Case> case_by_case(const Mistake& mistake,
                               std::function<std::string(const Case&)> answer) {
    return {mistake, [answer = std::move(answer)](std::span<const Case> cases) {
                Strings answers;
                for (const Case& each : cases) {
                    answers.push_back(answer(each));
                }
                return answers;
            }};
}

/// The step at which a program with a mistake first differs from the right algorithm. `is_here`
/// need only work on the smallest input that shows the mistake. A mistake in reading or printing
/// has no such step.
template <class Case, class Step>
struct Divergence {
    Mistake mistake;
    std::function<bool(const Case&, std::span<const Step> so_far)> is_here;
    std::string_view instead;  ///< what the wrong program does, to follow "With this mistake, "
    int method = 0;
};

/// An `is_here` that picks the first step with this event.
auto at_first(auto event) {
    return [event](const auto& /*given*/, auto so_far) { return so_far.back().event == event; };
}

}  // namespace jumpboard
