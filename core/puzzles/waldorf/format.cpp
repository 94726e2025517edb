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

#include "grid/shape.hpp"
#include "puzzle/adapter.hpp"
#include "puzzles/waldorf/search_builder.hpp"
#include "puzzles/waldorf/sheet.hpp"
#include "puzzles/waldorf/solver.hpp"

namespace jumpboard::waldorf {
namespace {

constexpr Assumption absent =
    outside_statement("A word that is not in the grid", "it gets \"not found\"");

constexpr ByteSet any_letter(is_letter);

constexpr Assumption odd_sizes = {"Sizes that are not written as \"m n\"",
                                  "read as rows and columns"};

/// Reads a case that has its sizes, its grid, the number of words and the words, in that order.
class SizedCaseReader {
public:
    explicit SizedCaseReader(Reader& reader) : reader_(reader), search_(reader) {}

    Located<WordSearch> read() {
        const std::string_view first_line = reader_.peek();
        const auto [rows, columns] = read_sizes();
        for (int row = 0; row < rows; ++row) {
            search_.add_row(promised_line(row, rows, "row"), columns, "the size line says");
        }
        return search_.finish(from_to(first_line, read_counted_words(rows)));
    }

private:
    std::pair<int, int> read_sizes() {
        const std::string_view line = reader_.line();
        std::string_view rest = line;
        const std::string_view first = rest.substr(0, rest.find_first_of(" \t,xX*"));
        rest.remove_prefix(first.size());
        const int rows = reader_.side(first, "m, the number of rows");

        // Other books write "5x7" or "5, 7", each size on its own line, or one size for a square.
        if (rest.empty()) {
            reader_.note(odd_sizes, line);
            if (!is_number(reader_.peek())) {
                return {rows, rows};
            }
            rest = reader_.line();
        } else if (const std::string_view second = trim(rest, " \t,xX*");
                   is_number(second) && second != trim(rest)) {
            reader_.note(odd_sizes, line);
            rest = second;
        }
        const int columns = reader_.side(reader_.word(rest), "n, the number of columns");
        if (!rest.empty()) {
            fail_at(trim(rest),
                    concat("Found ", quoted(trim(rest)), ", but expected only m and n."));
        }
        return {rows, columns};
    }

    /// The next of several lines that a number has promised.
    std::string_view promised_line(std::int64_t found, std::int64_t promised,
                                   std::string_view noun) {
        const std::string_view line = reader_.line();
        if (line.empty() || (is_digit(line.front()) && std::ranges::none_of(line, is_letter))) {
            const std::string message = concat("Found ", count_of(found, noun),
                                               ", but the count above them says ", promised, '.');
            if (line.empty()) {
                reader_.fail_at_end(message);
            }
            fail_at(line, message);
        }
        return line;
    }

    /// Gives the last line.
    std::string_view read_counted_words(int rows) {
        std::string_view line = reader_.line();
        if (line.empty()) {
            reader_.fail_at_end("The input ends after the grid, but expected the number of words.");
        }
        if (is_letter(line.front())) {
            fail_at(line,
                    concat("Found ", quoted(line), ", but expected the number of words: ",
                           "the size line says that the grid has ", count_of(rows, "row"), '.'));
        }

        const std::int64_t count = reader_.count(line, "k, the number of words");
        for (std::int64_t found = 0; found < count; ++found) {
            line = promised_line(found, count, "word");
            search_.add_word(line);
        }

        const std::string_view next = reader_.peek();
        if (!next.empty() && is_letter(next.front())) {
            fail_at(next, concat("Found one more word, ", quoted(next),
                                 ", but the count above the words says ", count, '.'));
        }
        return line;
    }

    Reader& reader_;
    SearchBuilder search_;
};

void read_sized_cases(Reader& reader, Cases<WordSearch>& cases) {
    const CaseCount count(reader);
    while (!reader.peek().empty()) {
        if (cases.size() > 0 || count.given()) {
            reader.blank_line();
        }
        cases.add(SizedCaseReader(reader).read());
    }
    count.require(cases.size());
    reader.finish();
}

/// Whether a text starts as the judge's does: a case count or none, "m n", and then letters.
bool has_size_line(std::string_view text) {
    std::string_view line = take_nonblank_line(text);
    if (is_number(line)) {
        line = take_nonblank_line(text);
    }
    const std::string_view rows = take_word(line);
    const std::string_view columns = take_word(line);
    const std::string_view first_row = take_nonblank_line(text);
    return is_number(rows) && is_number(columns) && line.empty() && !first_row.empty() &&
           is_letter(first_row.front());
}

/// A case in the judge's layout, in which a word that was "Ice cream" before still is.
std::string with_old_spellings(const Located<WordSearch>& before, WordSearch after) {
    for (std::size_t word = 0; word < before.span.parts.size(); ++word) {
        if (const std::string_view spelling = before.span.parts[word]; !is_letters(spelling)) {
            std::ranges::replace(after.words, before.content.words[word], spelling);
        }
    }
    std::string text = Adapter<Puzzle>::write(after);
    text.pop_back();
    return text;
}

}  // namespace

bool is_letters(std::string_view line) {
    return !line.empty() && all_in(line, any_letter);
}

void WordSearch::validate() const {
    if (std::ranges::any_of(words, [](const std::string& word) { return word.empty(); })) {
        refuse("A word has at least one letter.");
    }
}

void Puzzle::read(Reader& reader, const Judge& /*judge*/, Cases<WordSearch>& cases) {
    if (!is_one_of(reader.peek().front(), "+-0123456789")) {
        cases.add(read_sheet(reader));
        return;
    }

    const Reader start = reader;
    ReadError as_sized;
    try {
        read_sized_cases(reader, cases);
        return;
    } catch (const ReadError& error) {
        as_sized = error;
    }

    reader = start;
    cases.start_over();
    try {
        cases.add(read_sheet(reader));
    } catch (const ReadError&) {
        if (has_size_line(start.rest()) ||
            resemblance_to_sheet(start.rest()) == Resemblance::none) {
            fail_at(as_sized.place, as_sized.message);
        }
        throw;
    }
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

Rewrite Puzzle::rewrite(const Located<WordSearch>& before, const WordSearch& after) {
    const auto& [letters, words] = before.content;
    if (Bounds(letters) != Bounds(after.letters) || words.size() != after.words.size()) {
        return std::vector<Patch>{{before.span.text, with_old_spellings(before, after)}};
    }

    std::vector<Patch> patches = redraw(before.span.rows, letters, after.letters,
                                        [](char letter) { return std::string(1, letter); });
    for (std::size_t word = 0; word < words.size(); ++word) {
        if (words[word] != after.words[word]) {
            patches.push_back({before.span.parts[word], after.words[word]});
        }
    }
    std::ranges::sort(patches, {}, [](const Patch& patch) { return patch.place.data(); });
    return patches;
}

Resemblance Puzzle::detect(std::string_view start) {
    return has_size_line(start) ? Resemblance::structured : resemblance_to_sheet(start);
}

}  // namespace jumpboard::waldorf
