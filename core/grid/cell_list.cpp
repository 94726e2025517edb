#include "grid/cell_list.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

namespace jumpboard {

void print_cells(const Bounds& grid, std::span<const int> cells, Writer& output) {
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

}  // namespace jumpboard
