// Each known mistake is a small wrong solver. A program that prints the same outputs is taken to
// have that mistake.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <utility>

#include "text/ascii.hpp"

namespace jumpboard {

/// The part of a program that a mistake is in.
enum class Part : std::uint8_t { reading_or_printing, method };

struct Mistake {
    std::string_view id;
    std::string_view label;   ///< a few words, for the switch that makes this mistake
    std::string_view name;    ///< says what the program does, not how its code is written
    std::string_view lesson;  ///< what to do instead
    Part part = Part::reading_or_printing;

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

}  // namespace jumpboard
