// Check the Check (UVa 10196): asks of every piece whether it attacks the other king.
#include "mistake.hpp"

namespace {

// Copied the white pawn's code for black without turning it round.
const Mistake black_pawns_up("black-pawns-attack-upwards");
// Let pawns capture on all four diagonals.
const Mistake pawns_backwards("pawns-attack-backwards");
// Wrote col - 1 > 0 for a pawn's left capture, which loses the first column.
const Mistake pawn_edge("pawn-misses-first-column");
// Typed one knight move twice, and so left out two down and one left.
const Mistake knight_typo("knight-move-missing");
// Kept the board in a flat array and checked only that a knight's index is in 0..63.
const Mistake knight_wraps("knight-wraps-round-the-edge");
// Looped while distance < 7, so nothing attacks from one edge to the other.
const Mistake short_rays("rays-stop-at-six");
// Stopped a ray only at the attacker's own pieces.
const Mistake through_defenders("defenders-do-not-block");
// Left the kings out of the list of pieces that stop a ray.
const Mistake through_own_king("own-king-does-not-block");
// Left the up-left diagonal out of the black queen's copy of the code.
const Mistake queen_typo("black-queen-direction-missing");
// Wrote row > 0 in the bounds test of a ray.
const Mistake top_row("rays-miss-the-top-row");
// Assigned each piece's result to the flag, so a later piece of the same kind wipes out a check.
const Mistake overwritten("later-piece-overwrites-check");
// Set the verdict to "no" once, before the loop over the games.
const Mistake stale_verdict("verdict-not-reset");
// Took a board with nothing but kings for the closing board.
const Mistake bare_kings("bare-kings-end-the-input");
// Printed the game's number as the single character '0' + d.
const Mistake one_digit("game-number-of-one-digit");

struct Step {
    int rows;
    int cols;
};

constexpr Step straights[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr Step diagonals[] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
constexpr Step leaps[] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};

char board[8][9];

bool is_white(char piece) {
    return piece >= 'A' && piece <= 'Z';
}

bool is_king(char piece) {
    return piece == 'K' || piece == 'k';
}

char target_of(char piece) {
    return is_white(piece) ? 'k' : 'K';
}

// Zero off the board.
char at(int row, int col) {
    return row >= 0 && row < 8 && col >= 0 && col < 8 ? board[row][col] : '\0';
}

bool pawn_checks(int row, int col) {
    const char pawn = board[row][col];
    const int forward = is_white(pawn) || black_pawns_up ? -1 : 1;
    for (const Step step : diagonals) {
        if (pawn_edge && col + step.cols == 0) {
            continue;
        }
        const bool captures = step.rows == forward || pawns_backwards;
        if (captures && at(row + step.rows, col + step.cols) == target_of(pawn)) {
            return true;
        }
    }
    return false;
}

bool knight_checks(int row, int col) {
    for (const Step leap : leaps) {
        if (knight_typo && leap.rows == 2 && leap.cols == -1) {
            continue;
        }
        const int index = (row + leap.rows) * 8 + col + leap.cols;
        const char seen =
            knight_wraps ? at(index / 8, index % 8) : at(row + leap.rows, col + leap.cols);
        if (seen == target_of(board[row][col])) {
            return true;
        }
    }
    return false;
}

bool blocks(char seen, char attacker) {
    if (seen == '.' || (through_own_king && is_king(seen))) {
        return false;
    }
    return !through_defenders || is_white(seen) == is_white(attacker);
}

bool ray_checks(int row, int col, Step step) {
    const char piece = board[row][col];
    if (queen_typo && piece == 'q' && step.rows == -1 && step.cols == -1) {
        return false;
    }
    for (int distance = 1; distance < (short_rays ? 7 : 8); ++distance) {
        row += step.rows;
        col += step.cols;
        if (at(row, col) == '\0' || (top_row && row == 0)) {
            return false;
        }
        if (at(row, col) == target_of(piece)) {
            return true;
        }
        if (blocks(at(row, col), piece)) {
            return false;
        }
    }
    return false;
}

bool slider_checks(int row, int col, const Step (&steps)[4]) {
    for (const Step step : steps) {
        if (ray_checks(row, col, step)) {
            return true;
        }
    }
    return false;
}

bool piece_checks(int row, int col) {
    switch (board[row][col]) {
        case 'P':
        case 'p':
            return pawn_checks(row, col);
        case 'N':
        case 'n':
            return knight_checks(row, col);
        case 'B':
        case 'b':
            return slider_checks(row, col, diagonals);
        case 'R':
        case 'r':
            return slider_checks(row, col, straights);
        case 'Q':
        case 'q':
            return slider_checks(row, col, diagonals) || slider_checks(row, col, straights);
        default:
            return false;
    }
}

bool any_checks(const char* kinds) {
    for (const char* kind = kinds; *kind != '\0'; ++kind) {
        bool check = false;
        for (int index = 0; index < 64; ++index) {
            if (board[index / 8][index % 8] == *kind && (!check || overwritten)) {
                check = piece_checks(index / 8, index % 8);
            }
        }
        if (check) {
            return true;
        }
    }
    return false;
}

// False at the closing board.
bool read_board() {
    bool has_piece = false;
    for (char* row : board) {
        if (std::scanf("%8s", row) != 1) {
            return false;
        }
        has_piece = has_piece || std::strspn(row, bare_kings ? ".kK" : ".") < 8;
    }
    return has_piece;
}

void solve() {
    const char* verdict = "no";
    for (int game = 1; read_board(); ++game) {
        if (any_checks("pnbrq")) {
            verdict = "white";
        } else if (any_checks("PNBRQ")) {
            verdict = "black";
        } else if (!stale_verdict) {
            verdict = "no";
        }
        if (one_digit) {
            std::printf("Game #%c: %s king is in check.\n", '0' + game, verdict);
        } else {
            std::printf("Game #%d: %s king is in check.\n", game, verdict);
        }
    }
}

}  // namespace

int main(int argc, char** argv) {
    return run_solution(argc, argv, solve);
}
