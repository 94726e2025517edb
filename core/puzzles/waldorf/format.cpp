#include "puzzles/waldorf/format.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "judge/case_count.hpp"

namespace jumpboard::waldorf {
namespace {

constexpr Assumption bare_grid = {"No sizes or counts", "read as a grid, a blank line and words"};
constexpr Assumption spaced_out = on_lines("Spaces between the letters", "ignored");
constexpr Assumption split_word = on_lines("Spaces or hyphens inside a word", "dropped");
constexpr Assumption large_grid = past_the_sizes("A grid of more than 50 letters a side");
constexpr Assumption word_count = past_the_sizes("No words, or more than 20");

constexpr ByteSet any_letter(is_letter);

/// The number of letters in a row that is solid or spaced letter by letter; otherwise 0.
std::size_t row_width(std::string_view line) {
    if (is_letters(line)) {
        return line.size();
    }
    std::size_t width = 0;
    for (; !line.empty(); ++width) {
        const std::string_view word = take_word(line);
        if (word.size() != 1 || !is_letter(word.front())) {
            return 0;
        }
    }
    return width;
}

class SearchReader {
public:
    SearchReader(Reader& reader, Sink<WordSearch>& sink) : reader_(reader), sink_(sink) {}

    void read_sized_case() {
        const std::string_view sizes = reader_.line();
        std::string_view rest = sizes;
        const int rows = reader_.side(reader_.word(rest), "m, the number of rows");
        const int columns = reader_.side(reader_.word(rest), "n, the number of columns");
        if (!rest.empty()) {
            fail_at(trim(rest),
                    phrase("Found ", quoted(trim(rest)), ", but expected only m and n."));
        }

        search_.letters.reset(columns);
        while (search_.letters.rows() < rows) {
            if (const auto row = reader_.line_of(any_letter, columns)) {
                search_.letters.add_row(*row);
                continue;
            }
            add_row(promised_line(search_.letters.rows(), rows, "row"), "the size line says");
        }
        read_counted_words(rows);
        accept(sizes);
    }

    void read_bare_case() {
        const std::string_view first_line = reader_.peek();
        reader_.note(bare_grid, first_line);
        const std::size_t columns = letters_of(first_line, " \t").size();
        require_side_within_limit(columns, first_line);
        // Otherwise "Sample Input" would pass for a row of eleven letters.
        if (row_width(first_line) == 0) {
            fail_at(first_line,
                    phrase("Found ", quoted(first_line),
                           ", but expected a row of letters, all together or all apart."));
        }

        search_.letters.reset(static_cast<int>(columns));
        std::string_view ahead;
        do {
            last_line_ = reader_.line();
            require_side_within_limit(search_.letters.rows() + 1, last_line_);
            add_row(last_line_, "the first row has");
            ahead = reader_.rest();
        } while (!is_blank(take_line(ahead)));

        reader_.blank_line();
        if (reader_.peek().empty()) {
            reader_.fail_at_end(
                "The input ends after the grid, but expected a blank line and words.");
        }
        for (std::string_view line = reader_.line(); !line.empty(); line = reader_.line()) {
            add_word(line);
            refuse_grid_under_heading(line);
        }
        accept(first_line);
    }

private:
    /// One row, and words with a gap among them, are really a heading, a grid and its words.
    void refuse_grid_under_heading(std::string_view word) const {
        std::string_view ahead = reader_.rest();
        if (search_.letters.rows() == 1 && is_blank(take_line(ahead)) && !reader_.peek().empty()) {
            fail_at(word,
                    "Found a blank line among the words, but the grid above has only one row.");
        }
    }

    /// The next of several lines that a number has promised.
    std::string_view promised_line(std::int64_t found, std::int64_t promised,
                                   std::string_view noun) {
        const std::string_view line = reader_.line();
        if (line.empty() || is_digit(line.front())) {
            const std::string message = phrase("Found ", counted(found, noun),
                                               ", but the count above them says ", promised, '.');
            if (line.empty()) {
                reader_.fail_at_end(message);
            }
            fail_at(line, message);
        }
        return line;
    }

    void read_counted_words(int rows) {
        last_line_ = reader_.line();
        if (last_line_.empty()) {
            reader_.fail_at_end("The input ends after the grid, but expected the number of words.");
        }
        if (is_letter(last_line_.front())) {
            fail_at(last_line_,
                    phrase("Found ", quoted(last_line_), ", but expected the number of words: ",
                           "the size line says that the grid has ", counted(rows, "row"), '.'));
        }

        const std::int64_t count = reader_.count(last_line_, "k, the number of words");
        search_.words.clear();
        word_places_.clear();
        while (search_.words.size() < count) {
            add_word(promised_line(search_.words.size(), count, "word"));
        }

        const std::string_view next = reader_.peek();
        if (!next.empty() && is_letter(next.front())) {
            fail_at(next, phrase("Found one more word, ", quoted(next),
                                 ", but the count above the words says ", count, '.'));
        }
    }

    /// The letters of a line, without the characters in `dropped`.
    std::string_view letters_of(std::string_view line, std::string_view dropped) {
        if (is_letters(line)) {
            return line;
        }
        kept_.clear();
        for (std::size_t offset = 0; offset < line.size(); ++offset) {
            if (is_letter(line[offset])) {
                kept_ += line[offset];
            } else if (offset == 0 || !is_one_of(line[offset], dropped)) {
                fail_at_character(line, offset, "a letter from A to Z");
            }
        }
        return kept_;
    }

    void add_row(std::string_view line, std::string_view claim) {
        Letters& letters = search_.letters;
        const std::string_view row = letters_of(line, " \t");
        if (std::ssize(row) != letters.columns()) {
            fail_at(line, phrase("Row ", letters.rows() + 1, " has ", counted(row.size(), "letter"),
                                 ", but ", claim, ' ', letters.columns(), '.'));
        }
        if (row.size() != line.size()) {
            reader_.note(spaced_out, line);
        }
        letters.add_row(row);
    }

    void add_word(std::string_view line) {
        const std::string_view word = letters_of(line, " \t-");
        if (word.size() != line.size()) {
            reader_.note(split_word, line);
        }
        search_.words.push_back(word);
        word_places_.push_back(line);
        last_line_ = line;
    }

    void accept(std::string_view first_line) {
        if (std::max(search_.letters.rows(), search_.letters.columns()) > longest_side) {
            reader_.note(large_grid, first_line);
        }
        if (search_.words.empty() || search_.words.size() > most_words) {
            reader_.note(word_count, last_line_);
        }
        sink_.accept(search_, stretch(first_line, last_line_), word_places_);
    }

    Reader& reader_;
    Sink<WordSearch>& sink_;
    WordSearch search_;
    std::vector<std::string_view> word_places_;
    std::string_view last_line_;
    std::string kept_;
};

}  // namespace

bool is_letters(std::string_view line) {
    return !line.empty() && all_in(line, any_letter);
}

void read(Reader& reader, const Judge& /*judge*/, Sink<WordSearch>& sink) {
    SearchReader search_reader(reader, sink);
    if (is_letter(reader.peek().front())) {
        search_reader.read_bare_case();
        return;
    }

    const CaseCount count(reader);
    int cases = 0;
    for (; !reader.peek().empty(); ++cases) {
        if (cases > 0 || count.given()) {
            reader.blank_line();
        }
        search_reader.read_sized_case();
    }
    count.require(cases);
    reader.finish();
}

void print(const WordSearch& search, Writer& writer) {
    writer << search.letters.rows() << ' ' << search.letters.columns() << '\n' << search.letters;
    writer << search.words.size() << '\n';
    for (const std::string_view word : search.words) {
        writer << word << '\n';
    }
}

Likeness detect(std::string_view start) {
    std::string_view line = take_filled_line(start);
    if (const std::size_t width = row_width(line); width > 0) {
        int rows = 1;
        for (line = trim(take_line(start)); row_width(line) == width;
             line = trim(take_line(start))) {
            ++rows;
        }
        if (!line.empty() || take_filled_line(start).empty()) {
            return Likeness::none;
        }
        return rows > 1 ? Likeness::structured : Likeness::faint;
    }

    if (is_number(line)) {
        line = take_filled_line(start);
    }
    const std::string_view rows = take_word(line);
    const std::string_view columns = take_word(line);
    const bool has_sizes = is_number(rows) && is_number(columns) && line.empty();
    const std::string_view first_row = take_filled_line(start);
    return has_sizes && !first_row.empty() && is_letter(first_row.front()) ? Likeness::structured
                                                                           : Likeness::none;
}

}  // namespace jumpboard::waldorf
