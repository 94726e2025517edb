// Any legal chain is a right answer, so a user's chain is replayed rather than compared.
#include "puzzles/checkers/evidence.hpp"
#include "puzzles/checkers/hunting.hpp"

namespace jumpboard::checkers {
namespace {

/// Empty if the king may start here.
std::string start_fault(const Squares& squares, Cell start) {
    const auto has_king = [&](Cell cell) {
        return squares.contains(cell) && squares[cell] == king;
    };
    if (has_king(start)) {
        return {};
    }

    return phrase("The chain starts on ", name_of(start), ", where no king stands.",
                  slip_in(start, has_king));
}

/// Plays the squares of `text` into `result`, and returns what stopped it; empty for a win.
std::string replay(Squares squares, std::string_view text, Review& result) {
    Cell here;
    for (int jump = 0; !is_all_blank(text); ++jump) {
        std::string_view ahead = text;
        const std::optional<Cell> next = take_square(text);
        result.wrong_line = jump;
        result.squares.push_back(next);
        if (!next) {
            return phrase("Found ", quoted(take_filled_line(ahead)),
                          ", but expected a row and a column.");
        }

        if (jump == 0) {
            if (std::string fault = start_fault(squares, *next); !fault.empty()) {
                return fault;
            }
            squares[*next] = empty;
        } else if (const std::string fault = jump_fault(squares, here, *next); !fault.empty()) {
            return phrase("Jump ", jump, ", from ", name_of(here), " to ", name_of(*next), ", ",
                          fault, '.');
        } else {
            squares[between(here, *next)] = empty;
        }
        here = *next;
    }

    result.wrong_line = static_cast<int>(result.squares.size());
    const std::vector<Cell> left = find_pieces(squares, checker);
    if (left.empty()) {
        return {};
    }
    return phrase("The chain stops with ", counted(left.size(), "checker"), " still on the board, ",
                  left.size() == 1 ? "on " : "the first on ", name_of(left.front()), '.');
}

}  // namespace

Review review(const Board& board, const Attempt& attempt) {
    std::string text;
    for (const std::string_view line : attempt.given) {
        text += phrase(line, '\n');
    }

    const Evidence evidence = explain(board, {});
    Review result{.reason = evidence.summary};
    if (std::string_view first = text; !take_square(first)) {
        return result;
    }

    result.reason = replay(board.squares, text, result);
    if (result.reason.empty()) {
        Writer chain;
        for (const std::optional<Cell>& square : result.squares) {
            chain << square.value_or(Cell{}) << '\n';
        }
        result.equivalent = std::move(chain).take();
        result.reason = "The chain is legal, but its numbers are not written plainly.";
        result.wrong_line = 0;
    } else if (evidence.obstacle) {
        result.reason += " The right answer is \"impossible\".";
    }
    return result;
}

}  // namespace jumpboard::checkers
