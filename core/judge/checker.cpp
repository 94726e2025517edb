#include "judge/checker.hpp"

#include <algorithm>

#include "judge/difference.hpp"

namespace jumpboard {
namespace {

bool is_wrong(Mark mark) {
    return mark == Mark::wrong || mark == Mark::missing;
}

}  // namespace

void Checker::mark_cases() {
    std::string& text = output_.text;
    const std::string_view right = expected_.output();
    const bool lacks_final_break = (!text.empty() && text.back() != '\n') ||
                                   (right.size() == text.size() + 1 && right.starts_with(text));
    if (lacks_final_break && output_.may_lack_final_break && !output_.cut) {
        text += '\n';
    }

    if (layout_.single_case && expected_[0].judged) {
        own_ = review_(0, compare_answers(text, expected_[0].answer));
        if (own_.equivalent) {
            expected_ = Answers(layout_);
            expected_.add(own_.equivalent->size(), true);
            expected_.set_output(*own_.equivalent);
        }
    }
    alignment_ = align(layout_, expected_, text, by_words_);
    blame_left_over();
    if (output_.cut) {
        excuse_unread_cases();
    }
}

/// A long output is cut off. An answer at or after the cut may be right, so it is not judged.
void Checker::excuse_unread_cases() {
    for (std::size_t index = 0; index < expected_.size(); ++index) {
        auto& [mark, given] = alignment_.cases[index];
        const bool reaches_cut = end_of(given).data() == end_of(output_.text).data();
        const std::string_view separator = index > 0 ? layout_.between_answers : "";
        if (mark == Mark::missing ||
            (reaches_cut && mark != Mark::right &&
             concat(separator, expected_[index].answer).starts_with(given))) {
            mark = Mark::not_judged;
        }
    }
}

/// Output after the last case counts against that case.
void Checker::blame_left_over() {
    if (alignment_.left_over.empty() || alignment_.cases.empty()) {
        return;
    }
    Aligned& last = alignment_.cases.back();
    last.given = from_to(last.given, alignment_.left_over);
    if (!is_all_blank(alignment_.left_over)) {
        last.mark = is_wrong(last.mark) ? last.mark : Mark::wrong;
    } else if (!is_wrong(last.mark) && !by_words_) {
        last.mark = Mark::spacing;
    }
}

std::optional<int> Checker::first_at_fault() const {
    const auto& cases = alignment_.cases;
    auto found = std::ranges::find_if(cases, is_wrong, &Aligned::mark);
    if (found == cases.end()) {
        found = std::ranges::find(cases, Mark::spacing, &Aligned::mark);
    }
    return found == cases.end() ? std::nullopt : std::optional<int>(found - cases.begin());
}

Verdict Checker::verdict() const {
    if (const std::optional<int> index = first_at_fault()) {
        const bool wrong = is_wrong(alignment_.cases[*index].mark);
        return wrong ? Verdict::wrong_answer : Verdict::presentation_error;
    }
    const bool any_judged = std::ranges::count(alignment_.cases, Mark::right, &Aligned::mark) > 0;
    return any_judged && !output_.cut ? Verdict::accepted : Verdict::not_judged;
}

std::optional<Fault> Checker::fault_in(int index) const {
    const auto [mark, given] = alignment_.cases[index];
    if (mark == Mark::right || mark == Mark::not_judged) {
        return std::nullopt;
    }

    const std::string_view expected = expected_[index].answer;
    const std::string_view separator = index > 0 ? layout_.between_answers : "";
    const std::size_t max_given = 65'536 + (2 * expected.size());
    const std::size_t start = given.starts_with(separator) ? separator.size() : 0;
    Fault fault{.case_index = index,
                .given = std::string(given.substr(start, max_given)),
                .expected = std::string(expected)};

    Difference difference;
    if (mark == Mark::spacing || (by_words_ && same_but_for_spacing(given, expected))) {
        difference = spacing_difference(from_to(given, output_.text), concat(separator, expected),
                                        index + 1 == std::ssize(expected_));
    } else {
        const Comparison comparison = compare_answers(given, expected);
        Review own = review_(index, comparison);
        if (own.wrong_line) {
            difference = {nonblank_line(given, *own.wrong_line), own.reason, true};
        } else {
            difference = content_difference(given, comparison);
        }
        if (!difference.wording_only && !own.reason.empty()) {
            difference.sentence += ' ' + own.reason;
        }
        fault.line = own.wrong_line.value_or(comparison.line);
        fault.squares = std::move(own.squares);
    }

    fault.spot = spot_in(output_.text, difference.place);
    fault.message = std::move(difference.sentence);
    return fault;
}

}  // namespace jumpboard
