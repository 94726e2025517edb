// How a judge puts several cases, and their answers, into one file.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/ascii.hpp"
#include "text/reader.hpp"

namespace jumpboard {

struct Layout {
    bool single_case = false;
    bool counted = false;  ///< the first line is the number of cases
    std::string_view before_case;
    std::string_view after_case;
    std::string_view closing;
    std::string_view between_answers;
    std::string_view answer_label;  ///< starts each answer, before the case's number and a colon
};

/// A whole input from its cases' texts: adds the count, the blank lines or the closing board.
std::string join_cases(const Layout& layout, const Strings& cases);

/// The first line of an input that starts with its number of cases.
class CaseCount {
public:
    /// Reads the count if the next line is a lone number, and otherwise notes that it is missing.
    explicit CaseCount(Reader& reader);

    [[nodiscard]] bool given() const { return !place_.empty(); }
    [[nodiscard]] bool is(std::int64_t found) const { return given() && count_ == found; }

    /// Fails at the count unless it is missing or right.
    void require(std::int64_t found) const;

private:
    std::string_view place_;
    std::int64_t count_ = 0;
};

}  // namespace jumpboard
