// Faster versions of the three things that take time on a large board: checking rows, walking the
// Euler trail, and printing it.
#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "puzzles/checkers/solver.hpp"

namespace jumpboard::checkers {
namespace {

/// Hierholzer's walk on squares that are numbered in one line, with no survey of the graph before
/// it. A trail exists if each later tour ends where it began, and all checkers are taken.
///
/// No checker may stand in the first or last column. Then no jump can wrap round to another row.
std::optional<Chain> walk_line(const Squares& board, int start, int checkers) {
    const int width = board.columns();
    const int margin = 2 * (width + 1);
    std::vector<char> line(board.values().size() + (2 * margin), unused);
    char* const squares = &line[margin];
    std::ranges::copy(board.values(), squares);
    squares[start] = empty;

    const std::array steps = {-width - 1, width - 1, -width + 1, width + 1};
    const auto first_step = [&](int from) {
        for (const int step : steps) {
            if (squares[from + step] == checker && squares[from + (2 * step)] == empty) {
                return step;
            }
        }
        return 0;
    };

    // The path grows from the front of one array, and the finished end of the chain from its back.
    Chain chain(checkers + 1, start);
    int path_size = 1;
    int finished = checkers + 1;
    while (path_size > 0) {
        const int tour_start = chain[path_size - 1];
        int here = tour_start;
        while (const int step = first_step(here)) {
            squares[here + step] = empty;
            here += 2 * step;
            chain[path_size++] = here;
        }
        if (finished <= checkers && here != tour_start) {
            return std::nullopt;
        }
        if (path_size == finished) {
            return chain;
        }
        chain[--finished] = chain[--path_size];
    }
    return std::nullopt;
}

}  // namespace

bool fast_is_exact_row(std::string_view row, int first_unused) {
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

std::optional<Chain> Puzzle::fast_solve(const Board& board) {
    const Squares& squares = board.squares;
    for (int row = 0; row < squares.rows(); ++row) {
        if (squares.row(row).front() == checker || squares.row(row).back() == checker) {
            return std::nullopt;
        }
    }

    const int checkers = count_pieces(squares, checker);
    for (const Cell start : kings_to_try(squares, checkers)) {
        if (std::optional<Chain> chain = walk_line(squares, squares.index_of(start), checkers)) {
            return chain;
        }
    }
    return std::nullopt;
}

void Puzzle::fast_print(const Board& board, const Answer& answer, Writer& output) {
    if (!answer) {
        print(board, answer, output);
        return;
    }
    const Squares& grid = board.squares;
    const Chain& cells = *answer;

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
    const std::span<char> buffer =
        output.extend((cells.size() * longest_line) + sizeof(Label::digits));
    char* end = buffer.data();
    const auto put = [&](const Label& label, char after) {
        std::memcpy(end, label.digits.data(), label.digits.size());
        end += label.size;
        *end++ = after;
    };

    const int columns = grid.columns();
    for (const int cell : cells) {
        put(labels[cell / columns], ' ');
        put(labels[cell % columns], '\n');
    }
    output.retract(buffer.data() + buffer.size() - end);
}

}  // namespace jumpboard::checkers
