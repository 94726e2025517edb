// The first line of a format that starts with its number of cases.
#pragma once

#include <cstdint>
#include <string_view>

#include "text/reader.hpp"

namespace jumpboard {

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
