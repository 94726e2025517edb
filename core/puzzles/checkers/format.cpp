#include "puzzles/checkers/format.hpp"

#include <algorithm>
#include <string>

#include "puzzles/checkers/search.hpp"

namespace jumpboard::checkers {
namespace {

constexpr Assumption no_size = {"No line with N", "the rows were counted"};
constexpr Assumption column_numbers = on_lines("Column numbers", "skipped");
constexpr Assumption row_numbers = on_lines("Row numbers", "skipped");
constexpr Assumption spaced_out = on_lines("Spaces between the squares", "ignored");
constexpr Assumption side_text = on_lines("Text beside the board", "ignored");
constexpr Assumption other_symbols = {"k, O, 0 or *", "read as K, o, o and +"};
constexpr Assumption other_colour = {"A board that does not start with \"-\"", "read as it is"};
constexpr Assumption unusual_size = past_the_sizes("A board size that the judge does not use");
constexpr Assumption too_slow = past_the_sizes("A board that is too slow for backtracking");
constexpr Assumption no_checker =
    outside_statement("A board with no checker", "the first king stays where it is");
constexpr Assumption no_king = outside_statement("A board with no king", "it is impossible");

constexpr std::string_view symbols = "-+KokO0*";
constexpr std::string_view meanings = "-+KoKoo+";

bool is_squares(std::string_view word) {
    return !word.empty() && word.find_first_not_of(symbols) == std::string_view::npos;
}

bool is_column_numbers(std::string_view line) {
    return line.starts_with('1') && take_word(line) == "1" && take_word(line) == "2";
}

/// Whether a row is just as the judge writes it. `first_unused` is the column of its first "-".
bool is_exact_row(std::string_view row, int first_unused) {
    static constexpr ByteSet playable([](char square) { return is_one_of(square, "+Ko"); });
    const BlockMask unused_columns = first_unused == 0 ? 0x5555 : 0xAAAA;

    for (; row.size() >= block_size; row.remove_prefix(block_size)) {
        if (block::equal_to(row.data(), unused) != unused_columns ||
            block::members_of(row.data(), playable) != (unused_columns ^ whole_block)) {
            return false;
        }
    }
    for (int column = 0; column < std::ssize(row); ++column) {
        if (column % 2 == first_unused ? row[column] != unused : !playable.contains(row[column])) {
            return false;
        }
    }
    return true;
}

class BoardReader {
public:
    explicit BoardReader(Reader& reader) : reader_(reader) {}

    Board read() {
        read_size();
        board_.squares.reset(size_);
        board_.squares.reserve(std::min<std::size_t>(size_ * size_, reader_.rest().size()));
        while (row() < size_) {
            skip_column_numbers();
            const std::string_view line = reader_.line();
            if (line.empty()) {
                reader_.fail_at_end(phrase("The board has ", counted(row(), "row"), claim()));
            }
            read_row(line);
            last_line_ = line;
        }
        skip_column_numbers();
        reader_.finish(
            phrase("the board has its ", counted(size_, "row"), ", and a file holds one board"));
        return std::move(board_);
    }

    [[nodiscard]] std::string_view last_line() const { return last_line_; }

private:
    [[nodiscard]] int row() const { return board_.squares.rows(); }

    [[nodiscard]] std::string claim() const {
        return size_given_ ? phrase(", but the first line says ", size_, '.')
                           : phrase(", but the board has ", counted(size_, "row"), '.');
    }

    void read_size() {
        const std::string_view first = reader_.peek();
        // A minus sign and a digit from 1 are a negative N rather than two squares.
        const bool has_space = std::ranges::any_of(first, is_space);
        size_given_ = !has_space && first.find_first_of("123456789") != std::string_view::npos &&
                      !is_one_of(first.back(), "-+Kok*");
        if (size_given_ || first == "0") {
            size_ = reader_.side(reader_.line(), "N, the size of the board");
            return;
        }

        reader_.note(no_size, first.substr(0, 0));
        std::size_t rows = 0;
        for (std::string_view ahead = reader_.rest(); !ahead.empty();) {
            const std::string_view line = take_filled_line(ahead);
            rows += line.empty() || is_column_numbers(line) ? 0 : 1;
        }
        require_side_within_limit(rows, first);
        size_ = std::max(static_cast<int>(rows), 1);
    }

    void skip_column_numbers() {
        if (is_column_numbers(reader_.peek())) {
            reader_.note(column_numbers, reader_.line());
        }
    }

    void read_row(std::string_view line) {
        if (std::ssize(line) == size_ && is_exact_row(line, (row() + first_unused_) % 2)) {
            board_.squares.add_row(line);
            return;
        }

        squares_.clear();
        std::string_view rest = without_row_number(line);
        int words = 0;
        for (; continues_row(rest); ++words) {
            const std::string_view word = take_word(rest);
            for (std::size_t offset = 0; offset < word.size(); ++offset) {
                add_square(word, offset);
            }
        }

        if (std::ssize(squares_) != size_) {
            fail_at(line, phrase("Row ", row() + 1, " has ", counted(squares_.size(), "square"),
                                 claim()));
        }
        if (words > 1) {
            reader_.note(spaced_out, stretch(line, rest.substr(0, 0)));
        }
        if (!rest.empty()) {
            reader_.note(side_text, trim(rest));
        }
        board_.squares.add_row(squares_);
    }

    std::string_view without_row_number(std::string_view line) {
        std::string_view rest = line;
        const std::string_view word = take_word(rest);
        if (rest.empty() || !is_number(word) || word == "0") {
            return line;
        }
        if (word != phrase(row() + 1)) {
            fail_at(word, phrase("Found the row number ", quoted(word), ", but expected ",
                                 row() + 1, ": rows count from 1 at the top."));
        }
        reader_.note(row_numbers, word);
        return rest;
    }

    /// A full row ends at other text or a wider gap. One more square close by is a mistake.
    [[nodiscard]] bool continues_row(std::string_view rest) const {
        if (rest.empty() || std::ssize(squares_) < size_) {
            return !rest.empty();
        }
        const bool close_by = !is_space(rest[1]);
        return close_by && is_squares(take_word(rest));
    }

    void add_square(std::string_view word, std::size_t offset) {
        const std::size_t symbol = symbols.find(word[offset]);
        if (symbol == std::string_view::npos) {
            fail_at_character(word, offset, "a square: -, +, K or o");
        }
        const std::string_view place = word.substr(offset, 1);
        const char square = meanings[symbol];
        if (square != word[offset]) {
            reader_.note(other_symbols, place);
        }

        const int column = static_cast<int>(squares_.size());
        if (row() == 0 && column == 0 && square != unused) {
            first_unused_ = 1;
            reader_.note(other_colour, place);
        }
        const bool should_be_unused = (row() + column) % 2 == first_unused_;
        if (column < size_ && should_be_unused != (square == unused)) {
            fail_at_character(word, offset,
                              phrase(should_be_unused ? "\"-\"" : "+, K or o", " on square ",
                                     name_of({row(), column}), ": unused squares alternate with ",
                                     "playable ones, as on any checkers board"));
        }
        squares_ += square;
    }

    Reader& reader_;
    Board board_;
    int size_ = 0;
    bool size_given_ = false;
    int first_unused_ = 0;  ///< the column of the top row's first "-"
    std::string squares_;
    std::string_view last_line_;
};

}  // namespace

void read(Reader& reader, const Judge& judge, Sink<Board>& sink) {
    const std::string_view first_line = reader.peek();
    BoardReader board_reader(reader);
    const Board board = board_reader.read();

    const int size = board.squares.rows();
    if (size < smallest_board || size > largest_board(judge)) {
        reader.note(unusual_size, first_line);
    } else if (is_chkr(judge) && !is_quick(board.squares)) {
        reader.note(too_slow, first_line);
    }

    const std::string_view squares = as_text(board.squares.values());
    if (find_byte(squares, king) == squares.size()) {
        reader.note(no_king, first_line);
    } else if (find_byte(squares, checker) == squares.size()) {
        reader.note(no_checker, first_line);
    }
    sink.accept(board, stretch(first_line, board_reader.last_line()), {});
}

void print(const Board& board, Writer& writer) {
    writer << board.squares.rows() << '\n' << board.squares;
}

Likeness detect(std::string_view start) {
    // Look for a "-" on every other square, with "+" or a piece between.
    for (int lines = 0; lines < 4; ++lines) {
        std::string squares;
        for (const char character : take_filled_line(start)) {
            if (!is_space(character) && (!is_digit(character) || character == '0')) {
                const std::size_t symbol = symbols.find(character);
                squares += symbol == std::string_view::npos ? '?' : meanings[symbol];
            }
        }
        // Zeros alone could be the numbers 0 -0 of some other puzzle.
        const std::string_view first = std::string_view(squares).substr(0, smallest_board);
        const bool alternates = is_exact_row(first, 0) || is_exact_row(first, 1);
        if (first.size() >= 2 && alternates && squares.find_first_of("+K") != std::string::npos) {
            return Likeness::structured;
        }
    }
    return Likeness::none;
}

}  // namespace jumpboard::checkers
