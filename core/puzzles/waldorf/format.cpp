// Reading an input and printing an answer.
//
// The judge's text: a count of cases; then for each a blank line, "m n", the grid, k and k words.
#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "puzzles/waldorf/puzzle.hpp"

namespace jumpboard::waldorf {
namespace {

constexpr Assumption bare_grid = {"No sizes or counts", "read as a grid, a blank line and words"};
constexpr Assumption spaced_out = on_lines("Spaces between the letters", "ignored");
constexpr Assumption split_word = on_lines("Spaces or hyphens inside a word", "dropped");
constexpr Assumption large_grid = past_the_limits("A grid of more than 50 letters a side");
constexpr Assumption word_count = past_the_limits("No words, or more than 20");
constexpr Assumption absent =
    outside_statement("A word that is not in the grid", "it gets \"not found\"");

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

/// Reads one case. Its parts are its words.
class SearchReader {
public:
    explicit SearchReader(Reader& reader) : reader_(reader) {}

    Located<WordSearch> read_sized_case() {
        const std::string_view sizes = reader_.line();
        std::string_view rest = sizes;
        const int rows = reader_.side(reader_.word(rest), "m, the number of rows");
        const int columns = reader_.side(reader_.word(rest), "n, the number of columns");
        if (!rest.empty()) {
            fail_at(trim(rest),
                    concat("Found ", quoted(trim(rest)), ", but expected only m and n."));
        }

        search_.letters.reset(columns);
        search_.letters.reserve(std::min<std::size_t>(rows * columns, reader_.rest().size()));
        while (search_.letters.rows() < rows) {
            add_row(promised_line(search_.letters.rows(), rows, "row"), "the size line says");
        }
        read_counted_words(rows);
        return finish(sizes);
    }

    Located<WordSearch> read_bare_case() {
        const std::string_view first_line = reader_.peek();
        reader_.note(bare_grid, first_line);
        const std::size_t columns = letters_of(first_line, " \t").size();
        require_side_within_limit(columns, first_line);
        // Otherwise "Sample Input" would pass for a row of eleven letters.
        if (row_width(first_line) == 0) {
            fail_at(first_line,
                    concat("Found ", quoted(first_line),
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
        return finish(first_line);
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
            const std::string message = concat("Found ", count_of(found, noun),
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
                    concat("Found ", quoted(last_line_), ", but expected the number of words: ",
                           "the size line says that the grid has ", count_of(rows, "row"), '.'));
        }

        const std::int64_t count = reader_.count(last_line_, "k, the number of words");
        while (std::ssize(search_.words) < count) {
            add_word(promised_line(std::ssize(search_.words), count, "word"));
        }

        const std::string_view next = reader_.peek();
        if (!next.empty() && is_letter(next.front())) {
            fail_at(next, concat("Found one more word, ", quoted(next),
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
            fail_at(line,
                    concat("Row ", letters.rows() + 1, " has ", count_of(row.size(), "letter"),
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
        search_.words.emplace_back(word);
        word_places_.push_back(line);
        last_line_ = line;
    }

    Located<WordSearch> finish(std::string_view first_line) {
        if (std::max(search_.letters.rows(), search_.letters.columns()) > max_side) {
            reader_.note(large_grid, first_line);
        }
        if (search_.words.empty() || search_.words.size() > max_words) {
            reader_.note(word_count, last_line_);
        }
        return {std::move(search_),
                reader_.end_case(from_to(first_line, last_line_), std::move(word_places_))};
    }

    Reader& reader_;
    WordSearch search_;
    std::vector<std::string_view> word_places_;
    std::string_view last_line_;
    std::string kept_;
};

}  // namespace

bool is_letters(std::string_view line) {
    return !line.empty() && all_in(line, any_letter);
}

void WordSearch::validate() const {
    if (std::ranges::any_of(words, [](const std::string& word) { return word.empty(); })) {
        refuse("A word has at least one letter.");
    }
}

Cases<WordSearch> Puzzle::read(Reader& reader, const Judge& /*judge*/) {
    if (is_letter(reader.peek().front())) {
        return {SearchReader(reader).read_bare_case()};
    }

    const CaseCount count(reader);
    Cases<WordSearch> cases;
    while (!reader.peek().empty()) {
        if (!cases.empty() || count.given()) {
            reader.blank_line();
        }
        cases.push_back(SearchReader(reader).read_sized_case());
    }
    count.require(std::ssize(cases));
    reader.finish();
    return cases;
}

void Puzzle::print(const WordSearch& /*search*/, const Answer& answer, Writer& output) {
    for (const std::optional<Placement>& placement : answer) {
        if (placement) {
            output << placement->start << '\n';
        } else {
            output << "not found\n";
        }
    }
}

void Puzzle::note_outside(const Located<WordSearch>& given, const Answer& answer,
                          const Judge& /*judge*/, Notes& notes) {
    for (std::size_t word = 0; word < answer.size(); ++word) {
        if (!answer[word]) {
            notes.add(absent, given.span.parts[word]);
        }
    }
}

void Puzzle::write(const WordSearch& search, Writer& writer) {
    writer << search.letters.rows() << ' ' << search.letters.columns() << '\n' << search.letters;
    writer << static_cast<int>(search.words.size()) << '\n';
    for (const std::string_view word : search.words) {
        writer << word << '\n';
    }
}

Resemblance Puzzle::detect(std::string_view start) {
    std::string_view line = take_nonblank_line(start);
    if (const std::size_t width = row_width(line); width > 0) {
        int rows = 1;
        for (line = trim(take_line(start)); row_width(line) == width;
             line = trim(take_line(start))) {
            ++rows;
        }
        if (!line.empty() || take_nonblank_line(start).empty()) {
            return Resemblance::none;
        }
        return rows > 1 ? Resemblance::structured : Resemblance::weak;
    }

    if (is_number(line)) {
        line = take_nonblank_line(start);
    }
    const std::string_view rows = take_word(line);
    const std::string_view columns = take_word(line);
    const bool has_sizes = is_number(rows) && is_number(columns) && line.empty();
    const std::string_view first_row = take_nonblank_line(start);
    return has_sizes && !first_row.empty() && is_letter(first_row.front()) ? Resemblance::structured
                                                                           : Resemblance::none;
}

}  // namespace jumpboard::waldorf
