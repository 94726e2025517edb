#include "judge/checker.hpp"

#include <algorithm>

#include "judge/difference.hpp"
#include "text/unicode.hpp"

namespace jumpboard {
namespace {

bool is_wrong(Mark mark) {
    return mark == Mark::wrong || mark == Mark::missing;
}

}  // namespace

void Checker::mark_cases() {
    for (const SolvedCase& solved : solution_.cases) {
        expected_.push_back({solution_.answer_to(solved), solved.judged});
    }

    const bool lacks_final_newline = !output_.empty() && output_.back() != '\n';
    if (lacks_final_newline || output_ + '\n' == solution_.output) {
        output_ += '\n';
    }

    if (layout_.single_case && expected_.front().judged) {
        own_ = review_(0, compare_answers(output_, expected_.front().answer));
        if (own_.equivalent) {
            expected_.front().answer = *own_.equivalent;
        }
    }
    alignment_ = align(layout_, expected_, output_);
    blame_left_over();
}

/// Output after the last case counts against that case.
void Checker::blame_left_over() {
    if (alignment_.left_over.empty() || alignment_.cases.empty()) {
        return;
    }
    Aligned& last = alignment_.cases.back();
    last.given = from_to(last.given, alignment_.left_over);
    if (!is_wrong(last.mark)) {
        last.mark = is_all_blank(alignment_.left_over) ? Mark::spacing : Mark::wrong;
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
    return any_judged ? Verdict::accepted : Verdict::not_judged;
}

std::optional<Fault> Checker::fault_in(int index) const {
    const auto [mark, given] = alignment_.cases[index];
    if (mark == Mark::right || mark == Mark::not_judged) {
        return std::nullopt;
    }

    const std::string_view expected = expected_[index].answer;
    const std::string_view separator = index > 0 ? layout_.between_answers : "";
    Fault fault{
        .case_index = index,
        .given = std::string(given.substr(given.starts_with(separator) ? separator.size() : 0)),
        .expected = std::string(expected)};

    Difference difference;
    if (mark == Mark::spacing) {
        difference = spacing_difference(given, concat(separator, expected));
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

    fault.spot = spot_of(difference.place);
    fault.message = std::move(difference.sentence);
    return fault;
}

Spot Checker::spot_of(std::string_view place) const {
    const std::string_view before(output_.data(), place.data());
    const std::string_view in_line = before.substr(before.rfind('\n') + 1);
    return {.line = static_cast<int>(std::ranges::count(before, '\n')) + 1,
            .column = static_cast<int>(count_characters(in_line)) + 1,
            .length = static_cast<int>(count_characters(take_line(place)))};
}

}  // namespace jumpboard
