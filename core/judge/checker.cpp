#include "judge/checker.hpp"

#include <algorithm>

#include "judge/complaints.hpp"
#include "text/unicode.hpp"

namespace jumpboard {
namespace {

struct AnswerSizes final : Listener {
    struct Size {
        std::size_t bytes;
        bool judged;
    };
    std::vector<Size> sizes;

    void start() override { sizes.clear(); }

    void hear(const AnsweredCase& answered) override {
        sizes.push_back({answered.answer.size(), answered.judged});
    }
};

bool is_wrong(Mark mark) {
    return mark == Mark::wrong || mark == Mark::missing;
}

}  // namespace

Checker::Checker(const Edition& edition, const Source& source, std::string_view output)
    : edition_(edition), source_(source), output_(plain_output(output)) {
    AnswerSizes answers;
    solution_ = run(edition, source, answers);

    std::size_t offset = 0;
    for (const auto [bytes, judged] : answers.sizes) {
        expected_.push_back({std::string_view(solution_.output).substr(offset, bytes), judged});
        offset += bytes + edition.layout().between_answers.size();
    }

    const bool lacks_final_newline = !output_.empty() && output_.back() != '\n';
    if (lacks_final_newline || output_ + '\n' == solution_.output) {
        output_ += '\n';
    }

    if (edition.layout().single_case && expected_.front().judged) {
        own_ = review(0, compare_answers(output_, expected_.front().answer));
        if (own_.equivalent) {
            expected_.front().answer = *own_.equivalent;
        }
    }
    alignment_ = align(edition.layout(), expected_, output_);
    blame_left_over();
}

/// Output after the last case counts against that case.
void Checker::blame_left_over() {
    if (alignment_.left_over.empty() || alignment_.cases.empty()) {
        return;
    }
    Aligned& last = alignment_.cases.back();
    last.given = stretch(last.given, alignment_.left_over);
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
    const std::string_view separator = index > 0 ? edition_.layout().between_answers : "";
    Fault fault{
        .case_index = index,
        .given = std::string(given.substr(given.starts_with(separator) ? separator.size() : 0)),
        .expected = std::string(expected)};

    Complaint complaint;
    if (mark == Mark::spacing) {
        complaint = complain_of_spacing(given, phrase(separator, expected));
    } else {
        const Attempt attempt = compare_answers(given, expected);
        Review own = review(index, attempt);
        if (own.wrong_line) {
            complaint = {filled_line(given, *own.wrong_line), own.reason, true};
        } else {
            complaint = complain_of_content(given, attempt);
        }
        if (!complaint.wording_only) {
            complaint.sentence += ' ' + own.reason;
        }
        fault.line = own.wrong_line.value_or(attempt.line);
        fault.squares = std::move(own.squares);
    }

    fault.spot = spot_of(complaint.place);
    fault.message = std::move(complaint.sentence);
    return fault;
}

Review Checker::review(int index, const Attempt& attempt) const {
    Review result;
    with_case(edition_, source_, index,
              [&](const AnyCase& found) { result = found.review(attempt); });
    return result;
}

Spot Checker::spot_of(std::string_view place) const {
    const std::string_view before(output_.data(), place.data());
    const std::string_view in_line = before.substr(before.rfind('\n') + 1);
    return {.line = static_cast<int>(std::ranges::count(before, '\n')) + 1,
            .column = static_cast<int>(count_characters(in_line)) + 1,
            .length = static_cast<int>(count_characters(take_line(place)))};
}

}  // namespace jumpboard
