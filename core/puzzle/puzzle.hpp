// What a puzzle must supply: read, solve and print. adapter.hpp lists what it may add.
#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "puzzle/about.hpp"
#include "puzzle/generating.hpp"
#include "puzzle/mistake.hpp"
#include "puzzle/review.hpp"
#include "puzzle/trace.hpp"
#include "puzzle/watcher.hpp"
#include "text/ascii.hpp"
#include "text/reader.hpp"
#include "text/sentence.hpp"
#include "text/source.hpp"
#include "text/writer.hpp"

namespace jumpboard {

/// The starter modules are built without any fast.cpp, to keep the first download small.
#ifdef JUMPBOARD_WITHOUT_FAST_CODE
inline constexpr bool has_fast_code = false;
#else
inline constexpr bool has_fast_code = true;
#endif

template <class Case>
struct Located {
    Case content;
    Span span;
};

/// Where a reader puts an input's cases, in order. Each is passed on at once, since a short case
/// takes many times more memory than its text.
template <class Case>
class Cases {
public:
    using Use = std::function<void(int attempt, int index, Located<Case>& each)>;

    /// Only counts the cases.
    Cases() = default;

    explicit Cases(Use use) : use_(std::move(use)) {}

    void add(Located<Case> each) {
        if (use_) {
            use_(attempt_, size_, each);
        }
        ++size_;
    }

    /// Takes back the cases so far, for another attempt at reading the text.
    void start_over() {
        ++attempt_;
        size_ = 0;
    }

    [[nodiscard]] int attempt() const { return attempt_; }
    [[nodiscard]] int size() const { return size_; }

private:
    Use use_;
    int attempt_ = 0;
    int size_ = 0;
};

template <class P>
concept IsPuzzle =
    requires(Reader& reader, Cases<typename P::Case>& cases, const typename P::Case& given,
             const typename P::Answer& answer, Writer& output) {
        { P::about } -> std::convertible_to<About>;

        // The plain id means the first judge.
        P::read(reader, P::judges.front(), cases);
        { P::solve(given) } -> std::same_as<typename P::Answer>;
        P::print(given, answer, output);
    };

/// Changes to a case's text, in order. Nothing if the new case cannot be written in the old one's
/// form.
using Rewrite = std::optional<std::vector<Patch>>;

/// A change that makes a text say what its writer seems to mean.
struct Repair {
    std::string_view label;
    std::vector<Patch> patches;
    bool automatic = false;  ///< nothing else could have been meant
};

/// The part of a case that the user picked, such as a king or a word.
using Focus = std::optional<int>;

/// One case's lines of output.
template <class P>
std::string printed(const typename P::Case& given, const typename P::Answer& answer) {
    Writer output;
    P::print(given, answer, output);
    return std::move(output).take();
}

}  // namespace jumpboard
