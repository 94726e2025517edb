#include "format/guess/guess.hpp"

#include <algorithm>

#include "format/guess/alphabet.hpp"
#include "format/guess/evidence.hpp"
#include "format/guess/naming.hpp"
#include "format/guess/search.hpp"
#include "format/parse.hpp"
#include "format/reading.hpp"
#include "text/sentence.hpp"
#include "text/unicode.hpp"

namespace jumpboard::format {
namespace {

using namespace guess;

std::string text_of(const Count& count, const Table& table) {
    if (count.source.part == none) {
        return std::to_string(count.plus);
    }
    return concat(count.times == 1 ? "" : concat(count.times, '*'), table.at(count.source).name,
                  count.plus > 0 ? "+" : "", count.plus == 0 ? "" : std::to_string(count.plus));
}

std::string in_quotes(std::string_view text) {
    return '"' + escaped(text, "\"\\") + '"';
}

std::string text_of(const Row& row, const Table& table) {
    std::string text;
    if (row.key != nullptr) {
        text = is_number(row.key->text) ? std::string(row.key->text) : in_quotes(row.key->text);
    }
    for (const Column& column : row.columns) {
        text += (text.empty() ? "" : " ") + column.name;
        if (column.is_list) {
            text += concat('[', column.length ? text_of(*column.length, table) : "", ']');
        }
    }
    return text.empty() ? in_quotes("") : text;
}

std::string heading_of(const Part& repeat, const Table& table, const Line& last_line) {
    if (repeat.kind == Part::Kind::repeat) {
        return "repeat " + text_of(repeat.count, table);
    }
    const bool has_sentinel = repeat.kind == Part::Kind::until_last_line;
    return "repeat until " + (has_sentinel ? in_quotes(last_line.whole.text) : "end");
}

std::string shape_text(const Table& table, const Line& last_line) {
    const Outline& outline = table.shape.outline;
    std::string text;
    int last_part = none;
    for (const Row& row : table.rows) {
        const std::string indent(2 * repeats_around(outline, row.part).size(), ' ');
        if (std::exchange(last_part, row.part) != row.part) {
            const bool shares_line = table.is_repeated(row) && row.key == nullptr;
            if (row.part > 0 && outline[row.part - 1].opens()) {
                text += indent.substr(2) + heading_of(outline[row.part - 1], table, last_line);
                text += shares_line ? ": " : "\n";
            }
            text += shares_line ? "" : indent;
            text += row.key == nullptr ? "" : "one of\n";
        }
        text += concat(row.key == nullptr ? "" : indent + "  ", text_of(row, table), '\n');
    }
    return text;
}

std::string likeliest_format(const Strings& texts) {
    std::vector<Sample> samples;
    samples.reserve(texts.size());
    for (const std::string& text : texts) {
        samples.push_back(sample_of(text));
    }
    const Shape shape = find_shape(samples);
    Table table = table_of(shape);
    name_columns(table);

    std::string format = shape_text(table, samples[0].back());
    for (const std::string& constraint : constraints_of(table)) {
        format += constraint + '\n';
    }
    return format;
}

bool reads_all(const std::string& text, const Strings& samples) {
    try {
        const Format format = parse(text);
        return std::ranges::none_of(samples, [&](const std::string& sample) {
            return read(format, sample).fault.has_value();
        });
    } catch (const Refusal&) {
        return false;
    }
}

std::string any_lines(const Strings& samples) {
    std::size_t longest = 0;
    for (std::string_view rest : samples) {
        while (!rest.empty()) {
            longest = std::max(longest, take_line(rest).size());
        }
    }
    return concat("repeat until end: line\nline is .*\n|line| <= ", longest, '\n');
}

}  // namespace

std::string guess_format(std::vector<std::string> samples) {
    for (std::string& sample : samples) {
        sample.erase(0, sample.size() - without_byte_order_mark(sample).size());
        std::erase(sample, '\r');
        if (sample.find('\0') != std::string::npos) {
            refuse_at({}, "A sample is not plain text, so no format can be guessed from it.");
        }
    }
    std::erase_if(samples, is_all_blank);
    if (samples.empty()) {
        refuse("A format cannot be guessed without a sample input.", DiagnosticKind::empty);
    }
    // A wrong outline then fails on a short sample, before it has walked through a long one.
    std::ranges::stable_sort(samples, {}, &std::string::size);

    const std::string format = likeliest_format(samples);
    return reads_all(format, samples) ? format : any_lines(samples);
}

}  // namespace jumpboard::format
