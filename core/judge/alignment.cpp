#include "judge/alignment.hpp"

#include <algorithm>

#include "text/ascii.hpp"
#include "text/sentence.hpp"

namespace jumpboard {
namespace {

std::size_t skip_spacing(std::string_view text, std::size_t offset) {
    return std::min(text.find_first_not_of(" \t\n", offset), text.size());
}

/// How much of the start of `text` spells `wanted`, if spacing is ignored. `by_words` is how Kattis
/// compares: in either case, but with white space wherever `wanted` has some.
std::optional<std::size_t> loose_prefix(std::string_view text, std::string_view wanted,
                                        bool by_words) {
    std::size_t end = 0;
    char previous = ' ';
    for (std::size_t offset = 0; skip_spacing(wanted, offset) < wanted.size();) {
        const std::size_t in_wanted = skip_spacing(wanted, offset);
        const std::size_t in_text = skip_spacing(text, end);
        if (in_text == text.size() ||
            (by_words ? to_lower(text[in_text]) != to_lower(wanted[in_wanted])
                      : text[in_text] != wanted[in_wanted])) {
            return std::nullopt;
        }
        const bool same_gap = (in_wanted > offset) == (in_text > end);
        const bool gap_counts =
            by_words ? offset > 0 : is_digit(previous) && is_digit(text[in_text]);
        if (gap_counts && !same_gap) {
            return std::nullopt;
        }
        previous = text[in_text];
        offset = in_wanted + 1;
        end = in_text + 1;
    }
    return end;
}

/// The size of the first `count` lines that are not blank, with any blank ones among them.
std::size_t size_of_nonblank_lines(std::string_view text, std::ptrdiff_t count) {
    std::string_view rest = text;
    while (count-- > 0) {
        take_nonblank_line(rest);
    }
    return text.size() - rest.size();
}

/// The text without the spaces and line breaks at its end.
std::string_view without_final_spacing(std::string_view text) {
    return text.substr(0, text.find_last_not_of(" \t\n") + 1);
}

std::vector<std::string_view> lines_starting(std::string_view text, std::string_view label) {
    std::vector<std::string_view> lines;
    while (!label.empty() && !text.empty()) {
        if (const std::string_view line = take_line(text); line.starts_with(label)) {
            lines.push_back(line);
        }
    }
    return lines;
}

class Aligner {
public:
    Aligner(const Layout& layout, const Answers& expected, std::string_view output, bool by_words)
        : layout_(layout),
          by_words_(by_words),
          expected_(expected),
          rest_(output),
          trimmed_(without_final_spacing(output)),
          blank_lines_(count_blank_lines(output)),
          labelled_(lines_starting(output, layout.answer_label)) {
        // Answers that run together on one line can be told apart only if all of them are right.
        only_spacing_differs_ = same_but_for_spacing(output, expected.output(), by_words);
        const auto gaps = std::max<std::ptrdiff_t>(std::ssize(expected) - 1, 0);
        line_for_line_ =
            count_byte(output, '\n') ==
            count_byte(expected.output(), '\n') - (gaps * count_byte(layout.between_answers, '\n'));
    }

    Alignment run() {
        Alignment alignment;
        alignment.cases.reserve(expected_.size());
        for (index_ = 0; index_ < std::ssize(expected_); ++index_) {
            if (alignment.lost_after) {
                alignment.cases.push_back(take(Mark::not_judged, rest_.size()));
            } else if (expected_[index_].judged) {
                alignment.cases.push_back(judge_case(expected_[index_].answer));
            } else {
                const std::optional<std::size_t> size = is_last() ? rest_.size() : find_next_case();
                alignment.cases.push_back(take(Mark::not_judged, size.value_or(rest_.size())));
                if (!size) {
                    alignment.lost_after = index_;
                }
            }
        }
        alignment.left_over = rest_;
        return alignment;
    }

private:
    [[nodiscard]] bool is_last() const { return index_ + 1 == std::ssize(expected_); }

    [[nodiscard]] std::string_view separator() const {
        return index_ > 0 ? layout_.between_answers : "";
    }

    /// Counts the blank lines, except those after the last answer.
    static std::ptrdiff_t count_blank_lines(std::string_view text) {
        return count_empty_lines(text.substr(0, text.find_last_not_of('\n') + 1));
    }

    static std::ptrdiff_t count_empty_lines(std::string_view text) {
        std::ptrdiff_t count = 0;
        while (!text.empty()) {
            count += take_line(text).empty() ? 1 : 0;
        }
        return count;
    }

    Aligned take(Mark mark, std::size_t size) {
        const std::string_view given = rest_.substr(0, size);
        rest_.remove_prefix(size);
        blank_lines_ -= count_empty_lines(given);
        return {mark, given};
    }

    Aligned judge_case(std::string_view answer) {
        if (rest_.data() >= trimmed_.data() + trimmed_.size() && !is_all_blank(answer)) {
            return take(Mark::missing, 0);
        }

        const std::optional<std::size_t> whole = find_next_case();
        // A case that is not judged may print anything, also before its label.
        const bool next_is_free =
            whole && !expected_[index_ + 1].judged && !layout_.answer_label.empty();
        // Knowing where the next answer starts also shows extra lines after a right one.
        const auto ends_at = [&](std::size_t size) {
            return !whole || next_is_free || *whole <= size ||
                   is_all_blank(rest_.substr(size, *whole - size));
        };

        const std::size_t exact = separator().size() + answer.size();
        if (rest_.starts_with(separator()) &&
            rest_.substr(separator().size()).starts_with(answer) && ends_at(exact)) {
            return take(Mark::right, exact);
        }
        const std::optional<std::size_t> loose = loose_match(answer);
        const bool takes_next_line = loose && whole && line_for_line_ && *loose > *whole;
        if (loose && ends_at(*loose) && !takes_next_line) {
            return take(by_words_ ? Mark::right : Mark::spacing, *loose);
        }
        if (layout_.single_case) {
            return take(Mark::wrong, rest_.size());
        }
        const int lines = count_byte(answer, '\n');
        return take(Mark::wrong, whole.value_or(size_of_nonblank_lines(rest_, lines)));
    }

    [[nodiscard]] std::optional<std::size_t> loose_match(std::string_view answer) const {
        const std::optional<std::size_t> size = loose_prefix(rest_, answer, by_words_);
        if (!size) {
            return std::nullopt;
        }
        const std::size_t next = std::min(rest_.find_first_not_of(" \t", *size), rest_.size());
        if (next == rest_.size() || rest_[next] == '\n') {
            return std::min(next + 1, rest_.size());
        }
        // If the expected answer is blank and was left out, it matches with size 0.
        return only_spacing_differs_ || *size == 0 ? size : std::nullopt;
    }

    /// Where the next case's answer starts, if a blank line, a label or the line count shows it.
    [[nodiscard]] std::optional<std::size_t> find_next_case() const {
        if (is_last() || (only_spacing_differs_ && expected_[index_].judged)) {
            return std::nullopt;
        }
        if (!layout_.between_answers.empty()) {
            return find_blank_line();
        }
        if (!layout_.answer_label.empty()) {
            return find_label();
        }
        // Where an answer may be blank, only counting lines tells which case a line is for.
        if (!line_for_line_ || !expected_[index_].judged) {
            return std::nullopt;
        }
        std::string_view rest = rest_;
        for (int lines = count_byte(expected_[index_].answer, '\n'); lines > 0; --lines) {
            take_line(rest);
        }
        return rest_.size() - rest.size();
    }

    /// Blank lines are trusted only if there is one for each case that is left.
    [[nodiscard]] std::optional<std::size_t> find_blank_line() const {
        const std::size_t start = rest_.starts_with(separator()) ? separator().size() : 0;
        const std::ptrdiff_t later = blank_lines_ - (start > 0 ? 1 : 0);
        if (later != std::ssize(expected_) - index_ - 1) {
            return std::nullopt;
        }
        return rest_[start] == '\n' ? start : rest_.find("\n\n", start) + 1;
    }

    /// The line that is labelled with the number of the next case.
    [[nodiscard]] std::optional<std::size_t> find_label() const {
        const bool judged = expected_[index_].judged;
        const std::string wanted = concat(layout_.answer_label, index_ + 2, ':');
        const auto place_of = [](std::string_view line) { return line.data(); };
        const auto first = std::ranges::lower_bound(labelled_, rest_.data(), {}, place_of);

        // A judged case has one label, so the next case's is among the first two.
        for (auto line = first; line != labelled_.end() && (!judged || line - first < 2); ++line) {
            if (line->starts_with(wanted)) {
                // If the next label comes first, the program numbers its cases from 2. It has not
                // skipped this one.
                const std::size_t start = line->data() - rest_.data();
                return start > 0 || !judged ? std::optional(start) : std::nullopt;
            }
        }
        return std::nullopt;
    }

    const Layout& layout_;
    bool by_words_;
    const Answers& expected_;
    std::string_view rest_;
    // These three are computed once. Searching `rest_` for each case would take quadratic time.
    std::string_view trimmed_;
    std::ptrdiff_t blank_lines_;
    std::vector<std::string_view> labelled_;
    bool only_spacing_differs_ = false;
    bool line_for_line_ = false;  ///< the output has as many lines as the answers
    int index_ = 0;
};

}  // namespace

bool same_but_for_spacing(std::string_view one, std::string_view other, bool by_words) {
    const std::optional<std::size_t> size = loose_prefix(one, other, by_words);
    return size && is_all_blank(one.substr(*size));
}

Alignment align(const Layout& layout, const Answers& expected, std::string_view output,
                bool by_words) {
    return Aligner(layout, expected, output, by_words).run();
}

}  // namespace jumpboard
