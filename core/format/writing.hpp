// Writes an input by its format. It follows a record as far as that is legal, and chooses the rest.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "format/chooser.hpp"
#include "format/record.hpp"

namespace jumpboard::format {

struct Writing {
    std::optional<std::string> input;  ///< set only once it has been read back as legal
    Spot rule;                         ///< otherwise, the place in the format that it broke
    std::int64_t work = 0;
};

/// A plain chooser lowers a list's count rather than fill the list up, as shrinking needs.
Writing write(const Format& format, Record guide, Chooser& chooser);

}  // namespace jumpboard::format
