// Finds each case's answer in a program's output, and marks it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "puzzle/layout.hpp"

namespace jumpboard {

enum class Mark : std::uint8_t {
    right,
    spacing,  ///< right but for spaces and line breaks
    wrong,
    missing,     ///< the output ended before this case
    not_judged,  ///< outside the statement, or after such a case whose answer has no clear end
};

constexpr auto names_of(Mark /*unused*/) {
    return std::array{"right", "spacing", "wrong", "missing", "not judged"};
}

struct Expected {
    std::string_view answer;
    bool judged = true;
};

/// The right output, and where each case's answer lies in it.
class Answers {
public:
    explicit Answers(const Layout& layout) : gap_(layout.between_answers.size()) {}

    void reserve(int cases) { ends_.reserve(cases); }

    /// Counts off the next answer of the output.
    void add(std::size_t bytes, bool judged) {
        ends_.push_back(start_of(ends_.size()) + bytes);
        judged_.push_back(judged);
    }

    void set_output(std::string output) { output_ = std::move(output); }

    [[nodiscard]] std::string_view output() const { return output_; }
    [[nodiscard]] std::size_t size() const { return ends_.size(); }

    Expected operator[](std::size_t index) const {
        const std::size_t start = start_of(index);
        return {output().substr(start, ends_[index] - start), judged_[index]};
    }

private:
    [[nodiscard]] std::size_t start_of(std::size_t index) const {
        return index == 0 ? 0 : ends_[index - 1] + gap_;
    }

    std::size_t gap_;
    std::string output_;
    std::vector<std::size_t> ends_;
    std::vector<bool> judged_;
};

struct Aligned {
    Mark mark = Mark::not_judged;
    std::string_view given;  ///< a view into the output, with the blank line before it
};

struct Alignment {
    std::vector<Aligned> cases;
    std::string_view left_over;     ///< output after the last case
    std::optional<int> lost_after;  ///< the case whose answer has no clear end
};

/// Whether only spaces and line breaks differ. Numbers must still start and end in the same places.
bool same_but_for_spacing(std::string_view one, std::string_view other, bool by_words = false);

/// `by_words` forgives letter case and the amount of white space, as Kattis does.
Alignment align(const Layout& layout, const Answers& expected, std::string_view output,
                bool by_words);

}  // namespace jumpboard
