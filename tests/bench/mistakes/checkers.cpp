// Checkers (winchk) as an Euler trail: squares are vertices and checkers are edges.
#include "mistake.hpp"

namespace {

// Left the K on the board, so the king cannot land on its own start.
const Mistake start_blocked("start-square-blocked");
// Tested a landing square for "not an o", so other kings do not block.
const Mistake lands_on_kings("lands-on-other-kings");
// Gave up after the first king that has a jump.
const Mistake first_king_only("first-jumping-king-only");
// Did not put the checkers back before trying the next king.
const Mistake not_restored("board-not-restored");
// Trusted any walk that takes every checker, without counting odd squares.
const Mistake no_parity("odd-squares-not-counted");
// Allowed two odd squares without asking that the king stands on one.
const Mistake even_start("king-need-not-be-odd");
// Demanded exactly two odd squares, forgetting closed chains.
const Mistake no_circuits("closed-chain-refused");
// Counted odd squares, but never checked that the walk took every checker.
const Mistake no_connectivity("separate-groups-ignored");
// Walked until stuck, without splicing in the loops left behind.
const Mistake greedy("greedy-walk");
// Used the backtracking search that is enough for the small version.
const Mistake backtracking("exponential-backtracking");
// Counted checkers only inside the rim, since no others can be jumped.
const Mistake rim_ignored("rim-checkers-not-counted");
// Marked squares as visited, as in a maze, allowing only a return to the start.
const Mistake squares_once("squares-visited-once");
// Kept the chain in an array of 1,000 squares, sized for a 30 by 30 board.
const Mistake short_chain("chain-array-of-1000");
// Packed each coordinate into a byte to save memory.
const Mistake byte_coordinates("coordinates-in-a-byte");

constexpr int max_size = 500;
constexpr int max_chain = max_size * max_size;

struct Square {
    int row;
    int col;
};

// Clockwise from down-right, so that the chain often differs from the reference's.
constexpr Square directions[] = {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}};

int size;
char board[max_size][max_size + 1];
char original[max_size][max_size + 1];
Square chain[max_chain];
int chain_length;

char& at(Square square) {
    return board[square.row][square.col];
}

Square step(Square from, Square direction, int distance) {
    return {from.row + direction.row * distance, from.col + direction.col * distance};
}

bool can_jump(Square from, Square direction) {
    const Square to = step(from, direction, 2);
    if (to.row < 0 || to.row >= size || to.col < 0 || to.col >= size) {
        return false;
    }
    const bool is_free = at(to) == '+' || (lands_on_kings && at(to) == 'K');
    return is_free && at(step(from, direction, 1)) == 'o';
}

int degree(Square square) {
    int jumps = 0;
    for (const Square direction : directions) {
        jumps += can_jump(square, direction) ? 1 : 0;
    }
    return jumps;
}

int count_checkers() {
    const int margin = rim_ignored ? 1 : 0;
    int checkers = 0;
    for (int row = margin; row < size - margin; ++row) {
        for (int col = margin; col < size - margin; ++col) {
            checkers += board[row][col] == 'o' ? 1 : 0;
        }
    }
    return checkers;
}

// Jumps keep both remainders, so a king only ever lands on squares of its own class.
int class_of(Square square) {
    return (square.row + square.col) % 4 * 4 + (square.row - square.col + size) % 4;
}

bool degrees_allow_chain(Square king) {
    int odd_squares = 0;
    for (int row = 0; row < size; ++row) {
        for (int col = 0; col < size; ++col) {
            const Square square{row, col};
            const bool is_free = at(square) == '+' || (lands_on_kings && at(square) == 'K');
            if (!is_free || class_of(square) != class_of(king)) {
                continue;
            }
            if (squares_once && degree(square) > 2) {
                return false;
            }
            odd_squares += degree(square) % 2;
        }
    }
    if (odd_squares == 0) {
        return !no_circuits;
    }
    return no_parity || (odd_squares == 2 && (even_start || degree(king) % 2 == 1));
}

// Takes a checker and moves the square on, if there is a jump.
bool jump_from(Square& square) {
    for (const Square direction : directions) {
        if (can_jump(square, direction)) {
            at(step(square, direction, 1)) = '+';
            square = step(square, direction, 2);
            return true;
        }
    }
    return false;
}

// Hierholzer's walk, which leaves the chain with its last square first.
void walk(Square king) {
    static Square stack[max_chain];
    int depth = 0;
    stack[depth++] = king;
    while (depth > 0) {
        Square square = stack[depth - 1];
        const bool given_up = greedy && chain_length > 0;
        if (!given_up && jump_from(square)) {
            stack[depth++] = square;
        } else {
            chain[chain_length++] = stack[--depth];
        }
    }
}

bool search(Square square, int checkers_left) {
    bool found = checkers_left == 0;
    for (const Square direction : directions) {
        if (!found && can_jump(square, direction)) {
            at(step(square, direction, 1)) = '+';
            found = search(step(square, direction, 2), checkers_left - 1);
            at(step(square, direction, 1)) = 'o';
        }
    }
    if (found) {
        chain[chain_length++] = square;
    }
    return found;
}

bool find_chain(Square king, int checkers) {
    chain_length = 0;
    at(king) = '+';
    if (backtracking) {
        return search(king, checkers);
    }
    const bool is_allowed = degrees_allow_chain(king) && (!start_blocked || degree(king) <= 1);
    walk(king);
    return is_allowed && (no_connectivity || chain_length == checkers + 1);
}

void print_chain() {
    crash_if(short_chain && chain_length > 1000);
    const int mask = byte_coordinates ? 0xFF : ~0;
    for (int i = chain_length - 1; i >= 0; --i) {
        std::printf("%d %d\n", (chain[i].row + 1) & mask, (chain[i].col + 1) & mask);
    }
}

void solve() {
    size = read_int();
    for (int row = 0; row < size; ++row) {
        crash_if(std::scanf("%500s", board[row]) != 1);
    }
    std::memcpy(original, board, sizeof board);
    const int checkers = count_checkers();

    // A king with a jump blocks that jump for the rest of its class, so one try a class is enough.
    bool class_tried[16] = {};
    for (int index = 0; index < size * size; ++index) {
        const Square king{index / size, index % size};
        if (at(king) != 'K' || degree(king) == 0 || class_tried[class_of(king)]) {
            continue;
        }
        class_tried[class_of(king)] = !lands_on_kings;
        if (find_chain(king, checkers)) {
            print_chain();
            return;
        }
        if (first_king_only) {
            break;
        }
        if (!not_restored) {
            std::memcpy(board, original, sizeof board);
        }
        at(king) = 'K';
    }
    std::puts("impossible");
}

}  // namespace

int main(int argc, char** argv) {
    return run_solution(argc, argv, solve);
}
