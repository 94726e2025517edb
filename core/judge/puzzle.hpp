// What a puzzle must supply. adapter.hpp turns any type that fits into a catalog entry.
#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string_view>

#include "judge/about.hpp"
#include "judge/answer_sheet.hpp"
#include "judge/review.hpp"
#include "judge/testing.hpp"
#include "judge/trace.hpp"
#include "text/reader.hpp"
#include "text/writer.hpp"

namespace jumpboard {

/// Takes each case as soon as it is read, so that a file of any length needs memory for only one.
template <class Case>
class Sink {
public:
    /// `text` is the case as it was written. `parts` are the places in it that the solver may
    /// point a note at, such as each word of a word search.
    virtual void accept(const Case& found, std::string_view text,
                        std::span<const std::string_view> parts) = 0;

    /// Forgets the cases so far, for a format that tries another reading.
    virtual void restart() = 0;

protected:
    ~Sink() = default;
};

/// The part of a case that the user picked, such as a king or a word.
using Focus = std::optional<int>;

template <class P>
concept PuzzleRules =
    requires(const typename P::Case& given, typename P::Solver solver, Reader& reader,
             const Judge& judge, Sink<typename P::Case>& sink, Writer& writer, AnswerSheet& sheet,
             Random& random, Variants<typename P::Case>& variants) {
        { P::about } -> std::convertible_to<About>;

        // Gets the start of any text, with its blank lines and indents still in it.
        { P::detect(std::string_view()) } -> std::same_as<Likeness>;
        P::read(reader, judge, sink);
        P::print(given, writer);

        // A solver is an object so that it can keep its working memory from case to case.
        { solver.answer(given, sheet) } -> std::same_as<Outcome>;
        { P::explain(given, Focus()) } -> std::same_as<typename P::Evidence>;

        // A starting point for someone who builds a case by hand.
        { P::starter() } -> std::same_as<typename P::Case>;

        // The steps of an algorithm. A puzzle with several numbers them from 0.
        { P::trace(given, 0) } -> std::same_as<Trace<typename P::Step>>;

        // Finding a program's mistakes.
        { P::review(given, Attempt()) } -> std::same_as<Review>;
        { P::traps() } -> std::same_as<std::vector<Trap<typename P::Case>>>;
        { P::generate(random, Kind(), judge) } -> std::same_as<std::vector<typename P::Case>>;
        P::shrink(given, variants);
    };

/// A puzzle that can also be played by hand deals a solvable case of each level.
template <class P>
concept HasGame = requires(Random& random) {
    { P::deal(random, Level()) } -> std::same_as<typename P::Case>;
};

/// A puzzle whose cases are so cheap that going through them one by one is most of the work may
/// answer a whole clean text at once. It gives nothing for any other text.
template <class P>
concept HasShortcut = requires {
    { P::shortcut(std::string_view()) } -> std::same_as<std::optional<std::string>>;
};

/// What only one puzzle can do, it lists in `actions`, as calls of `offer(name, function)`.
template <class P>
void offer_actions(auto& offer) {
    if constexpr (requires { P::actions(offer); }) {
        P::actions(offer);
    }
}

}  // namespace jumpboard
