// Gives every puzzle the same functions: its own where it has one, and a default where not.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "puzzle/puzzle.hpp"
#include "text/diagnostic.hpp"
#include "text/sentence.hpp"

namespace jumpboard {

template <IsPuzzle P>
struct Adapter {
    using Case = typename P::Case;
    using Answer = typename P::Answer;
    using Judge = typename decltype(P::judges)::value_type;

    /// `explain(case, answer, focus)` gives what the page needs to draw the answer.
    static constexpr bool can_explain = requires { P::explain; };
    static constexpr bool can_edit = requires {
        P::write;
        P::new_case;
    };
    static constexpr bool can_trace = requires { P::trace; };
    static constexpr bool has_wrong_programs = requires { P::wrong_programs; };
    static constexpr bool has_traps = requires { P::traps; };
    static constexpr bool can_generate = requires { P::generate; };
    static constexpr bool can_deal = requires { P::deal; };

    // fast.cpp

    static Answer solve(const Case& given) {
        if constexpr (has_fast_code && requires { P::fast_solve; }) {
            return P::fast_solve(given);
        } else {
            return P::solve(given);
        }
    }

    static void print(const Case& given, const Answer& answer, Writer& output) {
        if constexpr (has_fast_code && requires { P::fast_print; }) {
            P::fast_print(given, answer, output);
        } else {
            P::print(given, answer, output);
        }
    }

    /// The whole output for a text that would get no note; nothing for any other text.
    static std::optional<std::string> solve_clean_file(std::string_view text) {
        if constexpr (has_fast_code && requires { P::solve_clean_file; }) {
            return P::solve_clean_file(text);
        } else {
            return std::nullopt;
        }
    }

    // format.cpp

    /// Must cope with any text. Blank lines and indents are still in it.
    static Resemblance detect(std::string_view start) {
        if constexpr (requires { P::detect; }) {
            return P::detect(start);
        } else {
            return Resemblance::none;
        }
    }

    /// A case as the judge writes it in an input.
    static std::string write(const Case& given) {
        if constexpr (requires { P::write; }) {
            Writer text;
            P::write(given, text);
            return std::move(text).take();
        } else {
            refuse_missing("way to write a case");
        }
    }

    /// Turns one case into another in the user's own form, so that a FEN stays a FEN.
    static Rewrite rewrite(const Located<Case>& before, const Case& after) {
        if constexpr (requires { P::rewrite; }) {
            return P::rewrite(before, after);
        } else {
            return std::nullopt;
        }
    }

    /// Must cope with any text. Headings and fences have been removed.
    static std::optional<Repair> repair(std::string_view text) {
        if constexpr (requires { P::repair; }) {
            return P::repair(text);
        } else {
            return std::nullopt;
        }
    }

    /// Adds a note if the answer shows that the case is outside the statement, as an absent word
    /// does.
    static void note_outside(const Located<Case>& given, const Answer& answer, const Judge& judge,
                             Notes& notes) {
        if constexpr (requires { P::note_outside; }) {
            P::note_outside(given, answer, judge, notes);
        }
    }

    // explain.cpp

    static Outcome outcome(const Answer& answer) {
        if constexpr (requires { P::outcome; }) {
            return P::outcome(answer);
        } else {
            return {"solved"};
        }
    }

    /// Why a user's answer is wrong.
    static Review review(const Case& given, const Comparison& comparison) {
        if constexpr (requires { P::review; }) {
            return P::review(given, solve(given), comparison);
        } else {
            return {};
        }
    }

    /// A starting point for someone who builds a case by hand.
    static Case new_case() {
        if constexpr (can_edit) {
            return P::new_case();
        } else {
            refuse_missing("editor");
        }
    }

    /// Calls `offer(name, function)` for each edit or move that is the puzzle's own.
    static void actions(auto& offer) {
        if constexpr (requires { P::actions(offer); }) {
            P::actions(offer);
        }
    }

    // lesson.cpp

    /// The steps of an algorithm. A puzzle with several methods numbers them from 0.
    static auto trace(const Case& given, int method) {
        if constexpr (can_trace) {
            return P::trace(given, method);
        } else {
            refuse_missing("steps to watch");
            return std::monostate();
        }
    }

    // hunt.cpp

    static std::vector<Trap<Case>> traps() {
        if constexpr (has_traps) {
            return P::traps();
        } else {
            return {};
        }
    }

    static std::vector<Case> generate(Random& random, Kind kind, const Judge& judge) {
        if constexpr (can_generate) {
            return P::generate(random, kind, judge);
        } else {
            refuse_missing("generator");
        }
    }

    /// Takes out of a case what is legal but what UVa seems never to send, and returns a phrase for
    /// it.
    static std::optional<std::string_view> make_ordinary(Case& given) {
        if constexpr (requires { P::make_ordinary; }) {
            return P::make_ordinary(given);
        } else {
            return std::nullopt;
        }
    }

    static void shrink(const Case& given, Variants<Case>& variants) {
        if constexpr (requires { P::shrink; }) {
            P::shrink(given, variants);
        }
    }

    // mistakes.cpp

    static std::vector<WrongSolver<Case>> wrong_solvers() {
        if constexpr (requires { P::wrong_solvers; }) {
            return P::wrong_solvers();
        } else {
            return {};
        }
    }

    // play.cpp

    /// A solvable case to play by hand.
    static Case deal(Random& random, Level level) {
        if constexpr (can_deal) {
            return P::deal(random, level);
        } else {
            refuse_missing("game, and so no levels");
        }
    }

private:
    [[noreturn]] static void refuse_missing(std::string_view what) {
        refuse(concat(P::about.title, " has no ", what, '.'));
    }
};

}  // namespace jumpboard
