// From the bytes of a program's output to the text that is compared with the answer.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/about.hpp"
#include "text/diagnostic.hpp"

namespace jumpboard {

enum class OutputSource : std::uint8_t {
    file,  ///< saved or pasted, which may have changed its encoding or lost its last line break
    run,   ///< straight from the program, and so just what the judge would get
};

struct Output {
    std::string text;
    std::vector<Diagnostic> notes;
    bool may_lack_final_break = true;
    bool cut = false;  ///< it went on past the limit on an input's size
};

/// Nothing is refused. CRLF always becomes "\n", since on Windows every program prints it.
Output take_output(std::string_view bytes, OutputSource source, Site site);

/// A place in a text, up to the end of its line.
Spot spot_in(std::string_view text, std::string_view place);

Diagnostic diagnostic_at(const Spot& spot, std::string message);

}  // namespace jumpboard
