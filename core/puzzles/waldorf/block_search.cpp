#include "puzzles/waldorf/block_search.hpp"

#include <bit>

#include "text/scan.hpp"

namespace jumpboard::waldorf {
namespace {

constexpr char border = '#';
constexpr ByteTable<'A', 'Z'> lower_case(to_lower);

}  // namespace

void BlockSearch::lay_out(const Letters& letters) {
    stride_ = letters.columns() + 1;
    margin_ = stride_ + (2 * block_size);
    cells_.assign((letters.rows() * stride_) + (2 * margin_), border);
    for (int row = 0; row < letters.rows(); ++row) {
        translate(as_text(letters.row(row)), lower_case,
                  std::span(cells_).subspan(margin_ + (row * stride_)));
    }
}

/// Follows the word from sixteen start squares at once, dropping each start as it goes wrong.
std::optional<Placement> BlockSearch::find(std::string_view word) const {
    const int grid_size = static_cast<int>(cells_.size()) - (2 * margin_);
    for (int first = 0; first < grid_size; first += block_size) {
        const char* const starts = &cells_[margin_ + first];
        BlockMask open = block::equal_to(starts, to_lower(word.front()));
        std::optional<Placement> found;

        // A quick look for the second letter all round spares most blocks the loop below.
        if (word.size() > 1) {
            BlockMask beside = 0;
            for (const Direction direction : compass) {
                beside |= block::equal_to(starts + step_of(direction), to_lower(word[1]));
            }
            open &= beside;
        }

        for (std::size_t way = 0; open != 0 && way < compass.size(); ++way) {
            const int step = step_of(compass[way]);
            BlockMask fitting = open;
            for (int index = 1; fitting != 0 && index < std::ssize(word); ++index) {
                fitting &= block::equal_to(starts + (index * step), to_lower(word[index]));
            }
            if (fitting != 0) {
                const int start = std::countr_zero(fitting);
                found = {{(first + start) / stride_, (first + start) % stride_}, compass[way]};
                // Only an earlier start can still be better.
                open &= (1U << start) - 1;
            }
        }
        if (found) {
            return found;
        }
    }
    return std::nullopt;
}

}  // namespace jumpboard::waldorf
