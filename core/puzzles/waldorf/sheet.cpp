#include "puzzles/waldorf/sheet.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <span>
#include <string>
#include <tuple>
#include <utility>

#include "grid/shape.hpp"
#include "puzzle/adapter.hpp"
#include "puzzles/waldorf/solver.hpp"
#include "text/unicode.hpp"

namespace jumpboard::waldorf {
namespace {

constexpr Assumption sheet = {"Not the judge's layout", "read as one grid and its words"};
constexpr Assumption title = on_lines("A title or a label", "skipped");
constexpr Assumption split_word =
    on_lines("Spaces, hyphens or apostrophes inside a word", "dropped");
constexpr Assumption dotted_word = on_lines("Full stops in a word", "dropped");
constexpr Assumption accents = on_lines("Accents", "dropped");
constexpr Assumption several_words =
    on_lines("Words that are in the grid only apart", "read as separate words");
constexpr Assumption large_grid = past_the_limits("A grid of more than 50 letters a side");
constexpr Assumption word_count = past_the_limits("No words, or more than 20");

enum class LineKind : std::uint8_t {
    gap,      ///< blank, or a rule
    label,    ///< "** Animals **", "Words:", column numbers
    numbers,  ///< "5 7", "Size: 5x7"
    apart,    ///< single letters with something between them, which only a grid has
    text,     ///< a solid row, words, or a title
};

struct Line {
    std::string_view text;
    LineKind kind = LineKind::text;
    int width = 0;  ///< in letters, if it could be a row
};

using Lines = std::span<const Line>;

bool is_one_letter(std::string_view square) {
    return square.size() == 1 && is_letter(square.front());
}

/// Also true for numbers with their names, such as "Rows: 5" or "12 words".
bool is_numbers(std::string_view line) {
    constexpr std::array names = {"",     "x",     "by",     "size",  "grid", "rows", "columns",
                                  "cols", "width", "height", "words", "m",    "n",    "k"};
    if (std::ranges::none_of(line, is_digit)) {
        return false;
    }
    while (!line.empty()) {
        const auto start = std::ranges::find_if(line, is_letter);
        const auto end = std::find_if_not(start, line.end(), is_letter);
        if (std::ranges::count(names, lower_cased(std::string(start, end))) == 0) {
            return false;
        }
        line = {end, line.end()};
    }
    return true;
}

bool is_list_label(std::string_view line) {
    constexpr std::array names = {"words", "word", "wordlist", "word list", "word bank", "find"};
    return std::ranges::count(names, lower_cased(std::string(line))) > 0;
}

bool is_caption(std::string_view line) {
    const std::string lower = lower_cased(std::string(line.substr(0, 80)));
    const bool is_list_name = contains(lower, " words") || lower.starts_with("words to") ||
                              lower.starts_with("word list") || lower.starts_with("word bank");
    const bool is_decorated = is_one_of(line.back(), "*=#-_~") && line.front() == line.back();
    return line.ends_with(':') || line.starts_with('#') || is_decorated ||
           (is_list_name && is_upper(line.front()) && !contains(line, ":"));
}

Line classify(std::string_view line) {
    if (is_letters(line)) {
        return {line, LineKind::text, static_cast<int>(line.size())};
    }
    if (line.empty() || is_rule(line)) {
        return {line, LineKind::gap};
    }

    // A row may have one typo, and still be a row.
    const Row row = split_row(line);
    const auto width = std::ssize(row.squares);
    const auto letters = std::ranges::count_if(row.squares, is_one_letter);
    const auto touches = [](std::string_view left, std::string_view right) {
        return end_of(left).data() == right.data();
    };
    const bool all_apart = std::ranges::adjacent_find(row.squares, touches) == row.squares.end();
    if (width >= 2 && all_apart && letters >= std::max<std::ptrdiff_t>(2, width - 1)) {
        return {line, LineKind::apart, static_cast<int>(width)};
    }
    if (is_column_labels(line, '1') && std::ranges::count_if(line, is_digit) > 3) {
        return {line, LineKind::label};
    }
    if (is_numbers(line)) {
        return {line, LineKind::numbers};
    }
    if (is_caption(line)) {
        return {line, LineKind::label};
    }
    const bool is_solid = !row.apart && letters >= width - 1 && !line.ends_with(',');
    return {line, LineKind::text, is_solid ? static_cast<int>(width) : 0};
}

std::vector<Line> classify_all(std::string_view text) {
    std::vector<Line> lines;
    while (!text.empty()) {
        lines.push_back(classify(trim(take_line(text))));
    }
    return lines;
}

/// Neighbouring lines of one kind. Rows of separate letters may have gaps between them.
std::vector<Lines> blocks_of(Lines lines) {
    std::vector<Lines> blocks;
    std::size_t gaps = 0;
    for (const Line& line : lines) {
        if (line.kind == LineKind::text || line.kind == LineKind::apart) {
            const Line* const last = blocks.empty() ? nullptr : &blocks.back().back();
            const bool may_skip =
                line.kind == LineKind::apart && last != nullptr && last->width == line.width;
            if (last != nullptr && last->kind == line.kind &&
                last + 1 + (may_skip ? gaps : 0) == &line) {
                blocks.back() = {&blocks.back().front(), &line + 1};
            } else {
                blocks.emplace_back(&line, 1);
            }
        }
        gaps = line.kind == LineKind::gap ? gaps + 1 : 0;
    }
    return blocks;
}

/// The line width that covers the most letters of a block, and how many lines have it.
struct Shape {
    int width = 0;
    int rows = 0;

    [[nodiscard]] std::int64_t area() const { return std::int64_t{width} * rows; }
};

Shape shape_of(Lines block) {
    std::vector<int> rows_by_width(std::ranges::max(block, {}, &Line::width).width + 1);
    Shape best;
    for (const Line& line : block) {
        const Shape shape = {line.width, ++rows_by_width[line.width]};
        best = shape.area() > best.area() ? shape : best;
    }
    return best;
}

/// The block that holds the grid; empty if none could.
Lines find_grid_block(Lines lines) {
    const std::vector<Lines> blocks = blocks_of(lines);
    if (blocks.empty()) {
        return {};
    }
    const Lines likeliest = std::ranges::max(blocks, {}, [](Lines block) {
        const Shape shape = shape_of(block);
        return std::tuple(shape.rows > 1 && block.front().kind == LineKind::apart, shape.rows > 1,
                          shape.area());
    });

    // Prefer the first block even if it is smaller, as long as the next block's words would fit in
    // it.
    const Shape first = shape_of(blocks.front());
    const bool is_rectangle = first.rows == std::ssize(blocks.front());
    const bool may_be_title = first.rows == 1 && blocks.size() > 2;
    const bool holds_words =
        blocks.size() > 1 && std::max(first.rows, first.width) >= shape_of(blocks[1]).width;
    const bool is_as_sure =
        blocks.front().front().kind == LineKind::apart || likeliest.front().kind == LineKind::text;
    if (is_rectangle && !may_be_title && holds_words && is_as_sure) {
        return blocks.front();
    }
    return shape_of(likeliest).width > 0 ? likeliest : Lines();
}

struct Number {
    std::string_view place;
    std::size_t value;
};

std::vector<Number> numbers_in(Lines lines) {
    std::vector<Number> numbers;
    for (const Line& line : lines) {
        for (std::string_view rest = line.kind == LineKind::numbers ? line.text : "";
             !rest.empty();) {
            const auto start = std::ranges::find_if(rest, is_digit);
            const std::string_view digits(start, std::find_if_not(start, rest.end(), is_digit));
            if (!digits.empty()) {
                Number& number = numbers.emplace_back(Number{digits, 0});
                std::from_chars(digits.data(), digits.data() + digits.size(), number.value);
            }
            rest = from_to(end_of(digits), rest);
        }
    }
    return numbers;
}

/// "1. Tin", "- Tin", "Look for: tin, kiwi", or words in columns.
void split_words(std::string_view line, std::vector<std::string_view>& words) {
    line.remove_prefix(line.find(':') + 1);
    while (!line.empty()) {
        std::size_t end = 0;
        while (end < line.size() && !is_one_of(line[end], ",;\t") && line.substr(end, 2) != "  ") {
            ++end;
        }
        std::string_view word = trim(line.substr(0, end), " \"");
        std::string_view rest = word;
        if (const std::string_view bullet = take_word(rest);
            bullet == "-" || bullet == "*" || bullet == "•" || is_number(trim(bullet, ".)"))) {
            word = trim(rest);
        }
        if (!word.empty()) {
            words.push_back(word);
        }
        line.remove_prefix(std::min(end + 1, line.size()));
    }
}

std::vector<std::string_view> words_in(Lines lines) {
    std::vector<std::string_view> words;
    for (const Line& line : lines) {
        if (line.kind == LineKind::text || line.kind == LineKind::apart) {
            split_words(line.text, words);
        }
    }
    return words;
}

/// The words below a grid, or else those above it.
std::vector<std::string_view> list_around(Lines grid, Lines all) {
    const auto below = words_in({grid.data() + grid.size(), all.data() + all.size()});
    return below.empty() ? words_in({all.data(), grid.data()}) : below;
}

/// How many of the words are in some solid rows, which may have typos.
int found_in(Lines rows, std::span<const std::string_view> words) {
    const int width = shape_of(rows).width;
    if (width == 0 || width > max_squares_a_side || rows.size() > max_squares_a_side) {
        return 0;
    }
    WordSearch search;
    search.letters.reset(width);
    for (const Line& line : rows) {
        std::string row(line.text);
        row.resize(width);
        std::ranges::replace_if(row, [](char square) { return !is_letter(square); }, 'x');
        search.letters.add_row(row);
    }
    for (const std::string_view word : words) {
        if (is_letters(word)) {
            search.words.emplace_back(word);
        }
    }
    return count_found(search);
}

/// Under a grid of capitals five wide, "WORDS" could be a row. It starts the list, unless the words
/// are found better with it in the grid.
Lines rows_above_label(Lines rows, Lines all) {
    const auto label = std::find_if(rows.begin() + 1, rows.end(),
                                    [](const Line& line) { return is_list_label(line.text); });
    if (label == rows.end()) {
        return rows;
    }
    const Lines above_label(rows.begin(), label);
    const auto below_label = words_in({&*label + 1, all.data() + all.size()});
    const auto list = list_around(rows, all);
    const int as_label = found_in(above_label, below_label);
    const int as_row = found_in(rows, list);
    if (as_label + as_row == 0) {
        fail_at(label->text, concat("Cannot tell if ", quoted(label->text), " is a row or starts ",
                                    "the list. Give the grid's sizes on a line above it."));
    }
    const bool misses_no_more = below_label.size() - as_label <= list.size() - as_row;
    return as_row == 0 || (as_label > 0 && misses_no_more) ? above_label : rows;
}

/// The grid's rows within a block. If the words follow with no blank line, a number above must say
/// how many lines are rows, or a label must start the list.
Lines rows_within(Lines block, Lines all) {
    if (block.front().kind == LineKind::apart) {
        // Numbered rows may stand under "A B C".
        const bool has_header = block.size() > 1 && is_column_labels(block[0].text, 'a') &&
                                !split_row(block[1].text).numbers.empty();
        return block.subspan(has_header ? 1 : 0);
    }

    const int width = shape_of(block).width;
    const auto is_row = [&](const Line& line) { return line.width == width; };
    const auto start = std::ranges::find_if(block, is_row);
    const Lines run(start, std::find_if_not(start, block.end(), is_row));

    std::vector<std::size_t> sizes;
    for (const Number& number : numbers_in({all.data(), block.data()})) {
        sizes.push_back(number.value);
    }
    const auto given_width = std::ranges::find(sizes, width);
    if (given_width == sizes.end()) {
        // Without sizes, only a title can be told from the rows: by its spaces, or by its lower
        // case above rows of capitals.
        const bool in_capitals = std::ranges::none_of(start->text, is_lower);
        const auto may_be_row = [&](const Line& line) {
            return line.width > 0 && !(in_capitals && std::ranges::any_of(line.text, is_lower));
        };
        const auto starts_list = [&](const Line& line) {
            return is_list_label(line.text) && !(is_row(line) && may_be_row(line));
        };
        const Lines rows(std::find_if(block.begin(), start, may_be_row),
                         std::find_if(start + 1, block.end(), starts_list));
        return rows_above_label(rows, all);
    }
    const std::size_t rows =
        given_width != sizes.begin() && *(given_width - 1) > 1 ? *(given_width - 1) : width;
    if (rows >= run.size() ||
        std::ranges::count(sizes, run.size()) > (std::cmp_equal(run.size(), width) ? 1 : 0)) {
        return run;
    }
    return start == block.begin() ? run.first(rows) : run.last(rows);
}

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

/// "cat" and "dog" for "cat dog". None for one word, or for a word that is spaced out.
std::vector<std::string_view> parts_of(std::string_view entry) {
    std::vector<std::string_view> parts;
    while (!entry.empty()) {
        const std::string_view part = entry.substr(0, entry.find_first_of(" \t-"));
        entry.remove_prefix(std::min(part.size() + 1, entry.size()));
        if (letters_of(part).size() > 1) {
            parts.push_back(part);
        } else if (!part.empty()) {
            return {};
        }
    }
    parts.resize(parts.size() > 1 ? parts.size() : 0);
    return parts;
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

std::string letters_of(std::string_view word) {
    std::string letters;
    for (std::size_t offset = 0; offset < word.size();) {
        const Character next = first_character(word.substr(offset));
        if (is_letter(word[offset])) {
            letters += word[offset];
        } else if (const std::optional<std::string_view> plain = without_accent(next.code)) {
            letters += *plain;
        } else if (!is_one_of(word[offset], within_a_word)) {
            fail_at_character(word, offset, "a letter from A to Z");
        }
        offset += next.size;
    }
    return letters;
}

int count_found(const WordSearch& search) {
    const Placements placements = Adapter<Puzzle>::solve(search);
    return static_cast<int>(std::ssize(placements) -
                            std::ranges::count(placements, std::optional<Placement>()));
}

void SearchBuilder::add_row(std::string_view line, int columns, std::string_view claim) {
    Letters& letters = search_.letters;
    if (rows_.empty()) {
        letters.reset(columns);
    }
    rows_.push_back(line);
    if (std::ssize(line) == columns && is_letters(line)) {
        letters.add_row(line);
        return;
    }

    const Row row = split_row(line);
    std::string kept;
    for (const std::string_view square : row.squares) {
        if (!is_one_letter(square)) {
            fail_at_square(square, "a letter from A to Z");
        }
        kept += square;
    }
    if (std::ssize(kept) != columns) {
        fail_at(line, concat("Row ", rows_.size(), " has ", count_of(kept.size(), "letter"),
                             ", but ", claim, ' ', columns, '.'));
    }
    accept_row(reader_, row, letters.rows() + 1, "rows count from 1 at the top");
    letters.add_row(kept);
}

void SearchBuilder::add_word(std::string_view place) {
    words_.push_back(place);
    search_.words.push_back(is_letters(place) ? std::string(place) : letters_of(place));
    if (search_.words.back().empty() || is_one_of(place.front(), within_a_word)) {
        fail_at_character(place, 0, "a letter from A to Z");
    }
}

/// Only the grid can tell "ice cream" from "cat dog". An entry is several words if it is not there
/// as one, and all of its parts are.
void SearchBuilder::part_run_together_words() {
    // One search for all of them, since a search of a large grid is slow to start.
    WordSearch trial{search_.letters};
    for (const std::string_view entry : words_) {
        trial.words.push_back(letters_of(entry));
        for (const std::string_view part : parts_of(entry)) {
            trial.words.push_back(letters_of(part));
        }
    }
    const Placements placements = Adapter<Puzzle>::solve(trial);

    search_.words.clear();
    auto whole = placements.begin();
    for (const std::string_view entry : std::exchange(words_, {})) {
        std::vector<std::string_view> parts = parts_of(entry);
        const auto next = whole + 1 + std::ssize(parts);
        const bool has_parts = std::find(whole + 1, next, std::optional<Placement>()) == next;
        if (!whole->has_value() && !parts.empty() && has_parts) {
            reader_.note(several_words, entry);
        } else {
            parts = {entry};
        }
        for (const std::string_view word : parts) {
            add_word(word);
        }
        whole = next;
    }
}

Located<WordSearch> SearchBuilder::finish(std::string_view text) {
    if (!std::ranges::all_of(words_, is_letters)) {
        part_run_together_words();
        for (const std::string_view word : words_) {
            if (word.find_first_of(" \t-'") != std::string_view::npos) {
                reader_.note(split_word, word);
            }
            if (contains(word, ".")) {
                reader_.note(dotted_word, word);
            }
            if (count_characters(word) < word.size()) {
                reader_.note(accents, word);
            }
        }
    }
    if (std::max(search_.letters.rows(), search_.letters.columns()) > max_side) {
        reader_.note(large_grid, text);
    }
    if (words_.empty() || words_.size() > max_words) {
        reader_.note(word_count, text.substr(text.rfind('\n') + 1));
    }
    return {std::move(search_), reader_.end_case(text, std::move(words_), std::move(rows_))};
}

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
