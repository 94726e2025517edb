#include "puzzle/layout.hpp"

#include "text/sentence.hpp"

namespace jumpboard {
namespace {

constexpr Assumption no_count = {"No case count on the first line", "read to the end"};
constexpr Assumption no_cases = outside_statement("No cases", "nothing is printed");

}  // namespace

std::string join_cases(const Layout& layout, const Strings& cases) {
    std::string file = layout.counted ? concat(cases.size(), '\n') : "";
    for (const std::string& text : cases) {
        file.append(layout.before_case).append(text).append(layout.after_case);
    }
    return file.append(layout.closing);
}

CaseCount::CaseCount(Reader& reader) {
    const std::string_view first = reader.peek();
    const bool has_sign = first.starts_with('-') || first.starts_with('+');
    if (!is_number(first.substr(has_sign ? 1 : 0))) {
        reader.note(no_count, first.substr(0, 0));
        return;
    }

    place_ = reader.line();
    reader.mark_case_count(place_);
    count_ = reader.count(place_, "the number of cases");
    if (count_ == 0) {
        reader.note(no_cases, place_);
    }
}

void CaseCount::require(std::int64_t found) const {
    if (given() && count_ != found) {
        fail_at(place_,
                concat("The first line says ", count_of(count_, "case"), ", but the input has ",
                       found, ". Correct the count, or check the blank lines between cases."));
    }
}

}  // namespace jumpboard
