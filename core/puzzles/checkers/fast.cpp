// The Euler trail is quick enough that checking rows and printing squares take much of the time.
#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

#include "puzzle/fast.hpp"
#include "puzzles/checkers/puzzle.hpp"

namespace jumpboard::checkers {
namespace {

bool is_exact_row_by_blocks(std::string_view row, int first_unused) {
    static constexpr ByteSet playable([](char square) { return is_one_of(square, "+Ko"); });
    const BlockMask unused_columns = first_unused == 0 ? 0x5555 : 0xAAAA;

    for (; row.size() >= block_size; row.remove_prefix(block_size)) {
        if (block::equal_to(row.data(), unused) != unused_columns ||
            block::members_of(row.data(), playable) != (unused_columns ^ whole_block)) {
            return false;
        }
    }
    return is_exact_row(row, first_unused);
}

void print_from_labels(const Squares& grid, const Chain& cells, Writer& output) {
    // Each coordinate is spelled once, and then copied in one piece of a fixed size.
    struct Label {
        std::array<char, 8> digits;
        int size;
    };
    std::vector<Label> labels(std::max(grid.rows(), grid.columns()));
    for (int number = 0; Label& label : labels) {
        char* const start = label.digits.data();
        label.size = static_cast<int>(
            std::to_chars(start, start + label.digits.size(), ++number).ptr - start);
    }

    const std::size_t longest_line = 2 * (labels.back().size + 1);
    const std::span<char> room =
        output.extend((cells.size() * longest_line) + sizeof(Label::digits));
    char* end = room.data();
    const auto write = [&](const Label& label, char after) {
        std::memcpy(end, label.digits.data(), label.digits.size());
        end += label.size;
        *end++ = after;
    };

    const int columns = grid.columns();
    for (const int cell : cells) {
        write(labels[cell / columns], ' ');
        write(labels[cell % columns], '\n');
    }
    output.retract(room.data() + room.size() - end);
}

const SpeedUp<&is_exact_row, &is_exact_row_by_blocks> reading;
const SpeedUp<&print_chain, &print_from_labels> printing;

}  // namespace

}  // namespace jumpboard::checkers
