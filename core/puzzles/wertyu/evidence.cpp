#include "puzzles/wertyu/evidence.hpp"

#include "puzzles/wertyu/solver.hpp"

namespace jumpboard::wertyu {

Evidence explain(const Typed& typed, Focus /*focus*/) {
    Evidence evidence;
    for (const std::string_view row : key_rows) {
        evidence.keyboard.push_back(row);
    }
    evidence.meant.resize(typed.line.size());
    shift_left(typed.line, evidence.meant);

    evidence.summary = is_blank(typed.line)
                           ? "There is no key to move on this line: it is printed as it is."
                           : phrase("One key to the left, the line says ", quoted(evidence.meant));
    return evidence;
}

}  // namespace jumpboard::wertyu
