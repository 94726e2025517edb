// The plain search made quick for a small grid: it tries sixteen start squares at once.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "puzzles/waldorf/word_search.hpp"

namespace jumpboard::waldorf {

class BlockSearch {
public:
    /// Takes the grid to search. The memory of the last one is used again.
    void lay_out(const Letters& letters);

    [[nodiscard]] std::optional<Placement> find(std::string_view word) const;

private:
    [[nodiscard]] int step_of(Direction way) const { return (way.down * stride_) + way.right; }

    /// The grid in lower case, with a border that no word can cross, so no bounds need checking.
    std::vector<char> cells_;
    int stride_ = 0;
    int margin_ = 0;
};

}  // namespace jumpboard::waldorf
