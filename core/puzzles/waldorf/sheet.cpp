#include "puzzles/waldorf/sheet.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "puzzles/waldorf/search_builder.hpp"
#include "puzzles/waldorf/sheet_layout.hpp"

namespace jumpboard::waldorf {
namespace {

constexpr Assumption sheet = {"Not the judge's layout", "read as one grid and its words"};
constexpr Assumption title = on_lines("A title or a label", "skipped");

/// Fails unless each number equals one of the `facts`. A fact may be used once.
void explain_numbers(std::span<const Number> numbers, std::vector<std::size_t>& facts,
                     std::string_view truth) {
    for (const Number& number : numbers) {
        const auto fact = std::ranges::find(facts, number.value);
        if (fact == facts.end()) {
            fail_at(number.place,
                    concat("Found the number ", quoted(number.place), ", but ", truth, '.'));
        }
        facts.erase(fact);
    }
}

void check_numbers(Reader& reader, Lines above, Lines below, const WordSearch& search) {
    const std::size_t rows = search.letters.rows();
    const std::size_t columns = search.letters.columns();
    const std::string truth =
        concat("the grid has ", count_of(rows, "row"), " of ", count_of(columns, "letter"),
               ", and the list has ", count_of(search.words.size(), "word"));

    std::vector<std::size_t> facts = {search.words.size()};
    explain_numbers(numbers_in(below), facts, truth);
    facts.insert(facts.end(), {rows, columns});

    const std::vector<Number> numbers = numbers_in(above);
    const bool counts_cases = !numbers.empty() && numbers.front().place == "1" &&
                              std::ranges::count(above, "1", &Line::text) > 0;
    if (counts_cases) {
        reader.mark_case_count(numbers.front().place);
    }
    explain_numbers(std::span(numbers).subspan(counts_cases ? 1 : 0), facts, truth);
}

/// Whether the list's first entry only names the list. If it is in the grid, it is a word.
bool names_the_list(std::string_view entry, const Letters& letters) {
    return is_list_label(entry) && count_found({letters, {letters_of(entry)}}) == 0;
}

/// Solid rows look like words of one length. They are a grid if they stand beside a list, are
/// too long for short words, and are mostly not in the first grid.
bool is_another_grid(Lines block, const Letters& letters, bool beside_list) {
    const auto [width, rows] = shape_of(block);
    if (rows < 3) {
        return false;
    }
    if (block.front().kind == LineKind::apart) {
        return rows == std::ssize(block);
    }
    if (!beside_list || rows + 1 < std::ssize(block)) {
        return false;
    }

    WordSearch as_words{letters};
    for (const Line& line : block) {
        if (line.width == width && is_letters(line.text)) {
            as_words.words.emplace_back(line.text);
        }
    }
    constexpr int narrowest_grid = 5;
    return width >= std::min(narrowest_grid, letters.columns()) &&
           2 * count_found(as_words) < std::ssize(as_words.words);
}

/// Whether most of a sheet's words are in its solid rows, typos or not.
bool hides_its_words(std::string_view text) {
    const std::vector<Line> all = classify_all(text);
    const Lines block = find_grid_block(all);
    if (block.empty()) {
        return false;
    }
    try {
        const Lines grid = rows_within(block, all);
        std::vector<std::string_view> words;
        for (const std::string_view entry : list_around(grid, all)) {
            // If "ICE CREAM" is in the grid, so are its parts. A lone letter proves nothing.
            const std::vector<std::string_view> parts = split_at_spaces(entry);
            const bool splits =
                std::ranges::all_of(parts, [](auto part) { return part.size() > 1; });
            std::ranges::copy(splits ? parts : std::vector{entry}, std::back_inserter(words));
        }
        const bool has_typo = !std::ranges::all_of(words, is_letters);
        const int found = found_in(grid, words);
        return found > 0 && 2 * found > std::ssize(words) - (has_typo ? 1 : 0);
    } catch (const ReadError&) {
        return false;
    }
}

}  // namespace

Located<WordSearch> read_sheet(Reader& reader) {
    const std::string_view first_line = reader.peek();
    const std::vector<Line> all = classify_all(reader.rest());
    const Lines block = find_grid_block(all);
    if (block.empty()) {
        fail_at(first_line, concat("Found ", quoted(first_line),
                                   ", but expected a row of letters, all together or all apart."));
    }
    const Lines grid = rows_within(block, all);
    const Lines above(all.data(), grid.data());
    const Lines below(grid.data() + grid.size(), all.data() + all.size());
    reader.note(sheet, first_line);

    SearchBuilder builder(reader);
    const int columns = grid.front().width;
    require_side_within_limit(columns, grid.front().text);
    for (int rows = 0; const Line& line : grid) {
        if (line.kind != LineKind::gap) {
            require_side_within_limit(++rows, line.text);
            builder.add_row(line.text, columns, "the first row has");
        }
    }

    const bool words_below = !words_in(below).empty();
    std::vector<std::string_view> words = list_around(grid, all);
    if (words.size() > 1 && names_the_list(words.front(), builder.letters())) {
        reader.note(title, words.front());
        words.erase(words.begin());
    }
    if (words.empty()) {
        reader.fail_at_end("The input ends after the grid, but expected a blank line and words.");
    }
    const std::vector<Lines> others = blocks_of(below);
    for (const Lines other : others) {
        if (is_another_grid(other, builder.letters(), others.size() > 1)) {
            fail_at(other.front().text,
                    "Found a second grid, but expected words. Give one word search at a time.");
        }
    }
    const auto is_list = [](Lines lines) {
        const auto is_word = [](const Line& line) { return is_letters(line.text); };
        return std::ranges::count_if(lines, is_word) > 1 || words_in(lines).size() > 3;
    };
    if (words_below && is_list(above)) {
        fail_at(words_in(above).front(),
                "Found words both above and below the grid, but expected one list.");
    }
    for (const std::string_view word : words) {
        builder.add_word(word);
    }

    // The case runs from its first size, row or word to its last. A title lies outside it.
    std::string_view text;
    for (const Line& line : all) {
        const bool is_title = line.kind == LineKind::text && words_below && &line < grid.data();
        if (is_title || line.kind == LineKind::label) {
            reader.note(title, line.text);
        } else if (line.kind != LineKind::gap && !(text.empty() && line.text == "1")) {
            text = text.empty() ? line.text : from_to(text, line.text);
        }
    }
    Located<WordSearch> search = builder.finish(text);
    check_numbers(reader, above, below, search.content);
    return search;
}

Resemblance resemblance_to_sheet(std::string_view text) {
    constexpr std::size_t sample_size = 65'536;
    const std::vector<Line> all = classify_all(text.substr(0, sample_size));
    const Lines block = find_grid_block(all);
    if (block.empty()) {
        return Resemblance::none;
    }

    // Three rows count as a grid. Two are enough if a blank line and a list follow them.
    const auto [width, rows] = shape_of(block);
    const Lines rest(block.data() + block.size(), all.data() + all.size());
    const bool has_list =
        rows == std::ssize(block) && !blocks_of(rest).empty() && rest.front().text.empty();
    const auto is_row = [columns = width](const Line& line) { return line.width == columns; };
    const bool has_run = block.front().kind == LineKind::apart ||
                         !std::ranges::search_n(block, 3, true, {}, is_row).empty() ||
                         4 * rows >= 3 * std::ssize(block);
    const bool has_shape = (rows >= 3 && width >= 3 && has_run) || (rows >= 2 && has_list);
    if (has_shape && block.front().kind == LineKind::apart) {
        return Resemblance::structured;
    }

    // Any few words of one length have the shape of solid rows, so the list must bear them out.
    const bool has_one_odd_row = rows >= 2 && width >= 3 && rows + 1 == std::ssize(block);
    if ((has_shape || has_one_odd_row) && hides_its_words(text)) {
        return Resemblance::structured;
    }
    if (has_shape) {
        return Resemblance::loose;
    }
    return has_list ? Resemblance::near : Resemblance::none;
}

}  // namespace jumpboard::waldorf
