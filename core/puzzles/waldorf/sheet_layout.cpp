#include "puzzles/waldorf/sheet_layout.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <string>
#include <tuple>
#include <utility>

#include "grid/shape.hpp"
#include "puzzles/waldorf/search_builder.hpp"

namespace jumpboard::waldorf {
namespace {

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

}  // namespace

bool is_list_label(std::string_view line) {
    constexpr std::array names = {"words", "word", "wordlist", "word list", "word bank", "find"};
    return std::ranges::count(names, lower_cased(std::string(line))) > 0;
}

std::vector<Line> classify_all(std::string_view text) {
    std::vector<Line> lines;
    while (!text.empty()) {
        lines.push_back(classify(trim(take_line(text))));
    }
    return lines;
}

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

Shape shape_of(Lines block) {
    std::vector<int> rows_by_width(std::ranges::max(block, {}, &Line::width).width + 1);
    Shape best;
    for (const Line& line : block) {
        const Shape shape = {line.width, ++rows_by_width[line.width]};
        best = shape.area() > best.area() ? shape : best;
    }
    return best;
}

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

std::vector<std::string_view> words_in(Lines lines) {
    std::vector<std::string_view> words;
    for (const Line& line : lines) {
        if (line.kind == LineKind::text || line.kind == LineKind::apart) {
            split_words(line.text, words);
        }
    }
    return words;
}

std::vector<std::string_view> list_around(Lines grid, Lines all) {
    const auto below = words_in({grid.data() + grid.size(), all.data() + all.size()});
    return below.empty() ? words_in({all.data(), grid.data()}) : below;
}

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

}  // namespace jumpboard::waldorf
