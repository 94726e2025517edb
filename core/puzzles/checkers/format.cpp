// Reading an input and printing an answer.
//
// The judge's text: N, then N rows of N squares.
#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "grid/shape.hpp"
#include "puzzles/checkers/backtracking.hpp"

namespace jumpboard::checkers {
namespace {

constexpr Assumption no_size = {"No line with N", "the rows were counted"};
constexpr Assumption other_symbols = {"k, O, 0 or *", "read as K, o, o and +"};
constexpr Assumption other_colour = {"A board that does not start with \"-\"", "read as it is"};
constexpr Assumption unusual_size = past_the_limits("A board size that the judge does not use");
constexpr Assumption too_slow = past_the_limits("A board that is too slow for backtracking");
constexpr Assumption no_checker =
    outside_statement("A board with no checker", "the first king stays where it is");
constexpr Assumption no_king = outside_statement("A board with no king", "it is impossible");

constexpr std::string_view symbols = "-+KokO0*";
constexpr std::string_view meanings = "-+KoKoo+";

constexpr auto is_judges_row = has_fast_code ? fast_is_exact_row : is_exact_row;

/// Whether a line is column labels or a border. A row without pieces has a border's characters too,
/// but in a row they alternate.
bool is_decoration(std::string_view line) {
    if (is_judges_row(line, line.starts_with(unused) ? 0 : 1)) {
        return false;
    }
    const bool is_border = is_rule(line) && line.size() > 2 &&
                           (contains(line, "---") || !is_one_of('-', line)) &&
                           (std::ranges::count(line, '+') < 2 || !contains(line, "-+-+"));
    return is_border || is_column_labels(line, '1') || is_column_labels(line, 'a');
}

/// The row's squares in the judge's symbols, with "?" for anything else.
std::string squares_of(const Row& row) {
    std::string squares;
    for (const std::string_view square : row.squares) {
        const std::size_t symbol = square.size() == 1 ? symbols.find(square) : symbols.npos;
        squares += symbol == symbols.npos ? '?' : meanings[symbol];
    }
    return squares;
}

class BoardReader {
public:
    explicit BoardReader(Reader& reader) : reader_(reader) {}

    Board read() {
        read_size();
        board_.squares.reset(size_);
        board_.squares.reserve(std::min<std::size_t>(size_ * size_, reader_.rest().size()));
        while (row() < size_) {
            skip_decoration(reader_, is_decoration);
            const std::string_view line = reader_.line();
            if (line.empty()) {
                reader_.fail_at_end(concat("The board has ", count_of(row(), "row"), claim()));
            }
            read_row(line);
            rows_.push_back(line);
        }
        skip_decoration(reader_, is_decoration);
        reader_.finish(
            concat("the board has its ", count_of(size_, "row"), ", and a file holds one board"));
        return std::move(board_);
    }

    [[nodiscard]] const std::vector<std::string_view>& rows() const { return rows_; }

private:
    [[nodiscard]] int row() const { return board_.squares.rows(); }

    [[nodiscard]] std::string claim() const {
        return size_given_ ? concat(", but the first line says ", size_, '.')
                           : concat(", but the board has ", count_of(size_, "row"), '.');
    }

    void read_size() {
        const std::string_view first = reader_.peek();
        // A minus sign and a digit from 1 are a negative N rather than two squares.
        const bool has_space = std::ranges::any_of(first, is_space);
        size_given_ = !has_space && first.find_first_of("123456789") != std::string_view::npos &&
                      !is_one_of(first.back(), "-+Kok*|") && !is_decoration(first);
        if (size_given_ || first == "0") {
            size_ = reader_.side(reader_.line(), "N, the size of the board");
            return;
        }

        reader_.note(no_size, first.substr(0, 0));
        std::size_t rows = 0;
        for (std::string_view ahead = reader_.rest(); !ahead.empty();) {
            const std::string_view line = take_nonblank_line(ahead);
            rows += line.empty() || is_decoration(line) ? 0 : 1;
        }
        if (rows == 0) {
            reader_.fail_at_end("The input has no row of squares.");
        }
        require_side_within_limit(rows, first);
        size_ = static_cast<int>(rows);
    }

    void read_row(std::string_view line) {
        if (std::ssize(line) == size_ && is_judges_row(line, (row() + first_unused_) % 2)) {
            board_.squares.add_row(line);
            return;
        }

        // Any sentence that starts with "O" would pass for one square with text beside it.
        const bool may_have_text = size_given_ || size_ > 1;
        const Row parts = split_row(line, may_have_text ? size_ : 0);
        const std::string squares = squares_of(parts);
        for (int column = 0; column < std::ssize(squares); ++column) {
            check_square(squares[column], parts.squares[column], column);
        }
        if (std::ssize(squares) != size_) {
            fail_at(line, concat("Row ", row() + 1, " has ", count_of(squares.size(), "square"),
                                 claim()));
        }
        accept_row(reader_, parts, row() + 1, "rows count from 1 at the top");
        board_.squares.add_row(squares);
    }

    void check_square(char square, std::string_view place, int column) {
        if (square == '?') {
            fail_at_square(place, "a square: -, +, K or o");
        }
        if (square != place.front()) {
            reader_.note(other_symbols, place);
        }

        if (row() == 0 && column == 0 && square != unused) {
            first_unused_ = 1;
            reader_.note(other_colour, place);
        }
        const bool should_be_unused = (row() + column) % 2 == first_unused_;
        if (column < size_ && should_be_unused != (square == unused)) {
            fail_at_square(place,
                           concat(should_be_unused ? "\"-\"" : "+, K or o", " on square ",
                                  name_of({row(), column}), ": unused squares alternate with ",
                                  "playable ones, as on any checkers board"));
        }
    }

    Reader& reader_;
    Board board_;
    int size_ = 0;
    bool size_given_ = false;
    int first_unused_ = 0;  ///< the column of the top row's first "-"
    std::vector<std::string_view> rows_;
};

}  // namespace

bool ends_quickly(const Squares& squares, int jumps) {
    constexpr int max_moves = 400'000;
    constexpr int max_depth = 1000;

    int moves = 0;
    const auto count = [&](const Step& step) {
        constexpr std::array counted = {Event::try_king, Event::jump, Event::take_back, Event::won,
                                        Event::impossible};
        moves += std::ranges::count(counted, step.event);
        const bool is_deep =
            step.event == Event::arrive && step.count > 0 && jumps - step.count >= max_depth;
        if (moves > max_moves || is_deep) {
            throw GiveUp{};
        }
    };
    try {
        Search<Listener<Step, decltype(count)>>{squares, {count}}.try_each_king(jumps);
        return true;
    } catch (const GiveUp&) {
        return false;
    }
}

bool is_exact_row(std::string_view row, int first_unused) {
    for (int column = 0; column < std::ssize(row); ++column) {
        const char square = row[column];
        const bool playable = square == empty || square == king || square == checker;
        if (column % 2 == first_unused ? square != unused : !playable) {
            return false;
        }
    }
    return true;
}

void Puzzle::read(Reader& reader, const Judge& judge, Cases<Board>& cases) {
    const std::string_view first_line = reader.peek();
    BoardReader board_reader(reader);
    Board board = board_reader.read();

    const int size = board.squares.rows();
    if (size < min_size || size > judge.max_size) {
        reader.note(unusual_size, first_line);
    }

    const std::string_view squares = as_text(board.squares.values());
    if (find_byte(squares, king) == squares.size()) {
        reader.note(no_king, first_line);
    } else if (find_byte(squares, checker) == squares.size()) {
        reader.note(no_checker, first_line);
    }

    cases.add({std::move(board), reader.end_case(from_to(first_line, board_reader.rows().back()),
                                                 {}, board_reader.rows())});
}

void Puzzle::print(const Board& board, const Answer& answer, Writer& output) {
    if (!answer) {
        output << "impossible\n";
        return;
    }
    for (const int square : *answer) {
        output << board.squares.cell_at(square) << '\n';
    }
}

void Puzzle::note_outside(const Located<Board>& given, const Answer& /*answer*/, const Judge& judge,
                          Notes& notes) {
    const Squares& squares = given.content.squares;
    if (judge.suits_backtracking && given.span.judged &&
        !ends_quickly(squares, count_pieces(squares, checker))) {
        notes.add(too_slow, given.span.text);
    }
}

void Puzzle::write(const Board& board, Writer& writer) {
    writer << board.squares.rows() << '\n' << board.squares;
}

Rewrite Puzzle::rewrite(const Located<Board>& before, const Board& after) {
    if (Bounds(before.content.squares) != Bounds(after.squares)) {
        return std::nullopt;
    }
    return redraw(before.span.rows, before.content.squares, after.squares,
                  [](char square) { return std::string(1, square); });
}

Resemblance Puzzle::detect(std::string_view start) {
    // Look for a "-" on every other square, with "+" or a piece between.
    for (int lines = 0; lines < 6; ++lines) {
        const std::string squares = squares_of(split_row(take_nonblank_line(start)));
        const std::string_view first = std::string_view(squares).substr(0, min_size);
        const bool alternates = is_exact_row(first, 0) || is_exact_row(first, 1);
        // Zeros alone could be the numbers 0 -0 of some other puzzle.
        if (first.size() >= 2 && alternates && squares.find_first_of("+K") != std::string::npos) {
            return Resemblance::structured;
        }
    }
    return Resemblance::none;
}

}  // namespace jumpboard::checkers
