#include "puzzles/waldorf/solver.hpp"

#include <algorithm>
#include <bit>

#include "puzzles/waldorf/sweep.hpp"
#include "text/scan.hpp"

namespace jumpboard::waldorf {
namespace {

constexpr Assumption absent =
    outside_statement("A word that is not in the grid", "it gets \"not found\"");

constexpr int largest_side_for_blocks = 64;
constexpr char border = '#';
constexpr ByteTable<'A', 'Z'> lower_case(to_lower);

}  // namespace

std::optional<Placement> find_word(const Letters& letters, std::string_view word) {
    for (const Cell start : letters.cells()) {
        if (to_lower(letters[start]) != to_lower(word.front())) {
            continue;
        }
        for (const Direction direction : compass) {
            if (fits(letters, word, {start, direction})) {
                return Placement{start, direction};
            }
        }
    }
    return std::nullopt;
}

void print_start(const std::optional<Placement>& found, Writer& output) {
    if (found) {
        output << found->start << '\n';
    } else {
        output << "not found\n";
    }
}

void Solver::lay_out(const Letters& letters) {
    stride_ = letters.columns() + 1;
    margin_ = stride_ + (2 * block_size);
    cells_.assign((letters.rows() * stride_) + (2 * margin_), border);
    for (int row = 0; row < letters.rows(); ++row) {
        translate(as_text(letters.row(row)), lower_case,
                  std::span(cells_).subspan(margin_ + (row * stride_)));
    }
}

/// Follows the word from sixteen start squares at once, dropping each start as it goes wrong.
std::optional<Placement> Solver::find_by_blocks(std::string_view word) const {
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

const std::vector<std::optional<Placement>>& Solver::find_words(const WordSearch& search) {
    if (std::max(search.letters.rows(), search.letters.columns()) > largest_side_for_blocks) {
        found_ = sweep_for_words(search);
        return found_;
    }
    lay_out(search.letters);
    found_.clear();
    for (const std::string_view word : search.words) {
        found_.push_back(find_by_blocks(word));
    }
    return found_;
}

Outcome Solver::answer(const WordSearch& search, AnswerSheet& sheet) {
    bool all_found = true;
    for (int index = 0; const std::optional<Placement>& found : find_words(search)) {
        print_start(found, sheet.output);
        if (!found) {
            sheet.note(absent, index);
            all_found = false;
        }
        ++index;
    }
    return {all_found ? "all found" : "word missing", all_found};
}

}  // namespace jumpboard::waldorf
