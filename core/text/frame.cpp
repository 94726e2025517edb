#include "text/frame.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "text/ascii.hpp"

namespace jumpboard {
namespace {

constexpr Assumption heading = on_lines("A heading", "skipped");
constexpr Assumption fence = on_lines("A Markdown fence", "skipped");
constexpr Assumption label = on_lines("A label or a prompt", "skipped");
constexpr Assumption text_before = {"Text before the input", "skipped"};
constexpr Assumption text_after = {"Text after the input", "ignored from here on"};
constexpr Assumption output_section = {"An output section", "ignored from here on"};

constexpr std::size_t max_heading_length = 80;

bool is_fence(std::string_view line) {
    if (!line.starts_with("```") && !line.starts_with("~~~")) {
        return false;
    }
    // Only the name of a language may follow the marks.
    const std::size_t language = std::min(line.find_first_not_of(line.front()), line.size());
    return std::ranges::all_of(line.substr(language), [](char character) {
        return is_letter(character) || character == '+' || character == ' ';
    });
}

/// The words of a title, in lower case and without what is in brackets. None if the text has
/// characters that no title has.
std::vector<std::string> words_of(std::string_view title) {
    title = trim(title.substr(0, title.find('(')), " \t#*_=-[]");
    std::vector<std::string> words;
    for (char previous = ' '; const char character : title) {
        if (is_letter(character)) {
            if (!is_letter(previous)) {
                words.emplace_back();
            }
            words.back() += to_lower(character);
        } else if (!is_digit(character) && !is_one_of(character, " \t#*_.,'-/")) {
            return {};
        }
        previous = character;
    }
    return words;
}

enum class Section : std::uint8_t { input, sample_input, output };

struct Heading {
    Section kind;
    std::string_view text;  ///< up to its colon, if data follows that
};

/// Whether words without a colon are a heading. "output device" could be a word to search for, so
/// only one unusual word is allowed, before the noun, as in "REAL OUTPUT".
bool is_plain_heading(const std::vector<std::string>& words, std::ptrdiff_t noun) {
    constexpr std::string_view usual =
        " sample example expected test case for of to the standard data file copy input output ";
    const auto is_unusual = [&](const std::string& word) {
        return !contains(usual, ' ' + word + ' ');
    };
    return std::count_if(words.begin(), words.begin() + noun, is_unusual) <= 1 &&
           std::none_of(words.begin() + noun + 1, words.end(), is_unusual);
}

/// Matches "Input:", "## Sample Input 1", "Output for Sample Input" and "Input: 4 1 4 2 3".
std::optional<Heading> heading_of(std::string_view line) {
    const std::size_t colon = std::min(line.find(':'), line.size());
    if (colon > max_heading_length) {
        return std::nullopt;
    }
    const std::vector<std::string> words = words_of(line.substr(0, colon));
    const bool has_colon = colon < line.size();

    // Some judges put a Copy button straight after the word.
    constexpr std::array nouns = {"input", "stdin", "inputcopy", "output", "stdout", "outputcopy"};
    const auto noun = std::ranges::find_first_of(words, nouns);
    if (noun == words.end() || !(has_colon || is_plain_heading(words, noun - words.begin()))) {
        return std::nullopt;
    }

    const std::string_view after = has_colon ? trim(line.substr(colon + 1), " \t*") : "";
    const bool data_follows = !after.empty() && !equal_ignoring_case(after, "copy");
    const std::string_view text = data_follows ? from_to(line, after.substr(0, 0)) : line;
    if (contains(*noun, "out")) {
        return Heading{Section::output, text};
    }
    const bool is_sample = std::ranges::any_of(
        words, [](const std::string& word) { return word == "sample" || word == "example"; });
    return Heading{is_sample ? Section::sample_input : Section::input, text};
}

std::vector<Heading> find_headings(std::string_view text, DataTest is_data) {
    std::vector<Heading> headings;
    const auto in_text = [&](std::string_view part) { return contains(text, part); };
    if (std::ranges::none_of(std::array{"put", "PUT", "std", "STD"}, in_text)) {
        return headings;
    }
    while (!text.empty()) {
        const std::string_view line = take_nonblank_line(text);
        if (const std::optional<Heading> found = heading_of(line)) {
            // A line just above the case count or an opening fence is a heading, even if it could
            // be data.
            std::string_view ahead = text;
            const std::string_view next = take_nonblank_line(ahead);
            const bool opens = found->kind != Section::output && headings.empty() &&
                               !is_data(next) && (is_number(next) || is_fence(next));
            if (opens || !is_data(line)) {
                headings.push_back(*found);
            }
        }
    }
    return headings;
}

bool is_prompt(std::string_view line) {
    return line == "$" || line.starts_with("$ ") || line.starts_with(">>>") ||
           line.starts_with("In [") || line.starts_with("Out[") || line.starts_with("PS C:") ||
           line.starts_with("C:\\");
}

/// "Code: Select all", "My test:", "### Entrada", or a few words above a number.
bool is_label(std::string_view line, bool before_count) {
    const std::size_t colon = line.find(':');
    if (line.size() > max_heading_length) {
        return false;
    }
    if (line.ends_with(':')) {
        return !words_of(line.substr(0, colon)).empty();
    }
    if (colon != std::string_view::npos) {
        const std::size_t after = words_of(line.substr(colon + 1)).size();
        return words_of(line.substr(0, colon)).size() == 1 && after >= 1 && after <= 2 &&
               std::ranges::none_of(line, is_digit);
    }
    const std::vector<std::string> words = words_of(line);
    const bool is_title = !words.empty() && words.size() <= 4 && words.front().size() > 2;
    const bool above_number = is_upper(line.front()) && before_count;
    return is_title && (above_number || contains(line, "# "));
}

/// Whether a line is data but for its colons and its case, as a line of typing can be. Then only
/// a word that labels use tells it from one.
bool is_data_with_colons(std::string_view line, DataTest is_data) {
    constexpr std::array label_words = {"code", "test", "tests", "text", "file", "here", "lines"};
    std::string bare = upper_cased(std::string(line));
    if (std::erase(bare, ':') == 0 || !is_data(bare)) {
        return false;
    }
    const std::vector<std::string> words = words_of(bare);
    return std::ranges::find_first_of(words, label_words) == words.end();
}

/// Narrows a text down to the input, from both ends.
class Frame {
public:
    Frame(std::string_view text, DataTest is_data, Notes& notes)
        : whole_(text), text_(text), is_data_(is_data), notes_(notes) {}

    std::string_view strip() {
        cut_at_headings();
        cut_at_fences();
        skip_labels();
        return text_;
    }

private:
    /// Prefers a "Sample Input" heading, because a pasted statement also has an "Input" section
    /// that only describes the format.
    void cut_at_headings() {
        const std::vector<Heading> all = find_headings(text_, is_data_);
        auto opening = std::ranges::find(all, Section::sample_input, &Heading::kind);
        if (opening == all.end()) {
            opening = std::ranges::find(all, Section::input, &Heading::kind);
        }

        auto closing = all.begin();
        if (opening != all.end()) {
            start_after(opening->text, heading);
            skip_underline(opening->text);
            skip_empty_line();
            closing = opening + 1;
        }
        if (closing != all.end()) {
            end_before(closing->text,
                       closing->kind == Section::output ? output_section : text_after);
            // One blank line sets a heading off. Any more may be data, and are left to the format.
            text_.remove_suffix(text_.ends_with("\n\n") ? 1 : 0);
        }
    }

    void cut_at_fences() {
        if (!contains(whole_, "```") && !contains(whole_, "~~~")) {
            return;
        }
        bool fenced = false;
        for (std::string_view rest = from_to(whole_, text_.substr(0, 0)); !rest.empty();) {
            fenced ^= is_fence(take_nonblank_line(rest));
        }

        for (std::string_view rest = text_; !rest.empty();) {
            const std::string_view line = take_nonblank_line(rest);
            if (!is_fence(line)) {
                continue;
            }
            if (fenced || is_all_blank(rest)) {
                note_if_any(text_after, rest);
                end_before(line, fence);
                return;
            }
            start_after(line, fence);
            fenced = true;
        }
    }

    [[nodiscard]] bool is_above_the_data(std::string_view line, std::string_view next) const {
        if (is_prompt(line)) {
            return true;
        }
        const bool before_count = is_digit(next.front()) && !is_data_(next);
        return (is_label(line, before_count) || line.starts_with("Title: ")) &&
               (before_count || !is_data_with_colons(line, is_data_));
    }

    void skip_labels() {
        while (true) {
            std::string_view rest = text_;
            const std::string_view line = take_nonblank_line(rest);
            const std::string_view next = take_nonblank_line(rest);
            if (next.empty() || is_data_(line) || !is_above_the_data(line, next)) {
                break;
            }
            start_after(line, label);
            skip_empty_line();
        }

        const std::string_view filled = trim(text_, " \t\n");
        const std::string_view last = filled.substr(filled.rfind('\n') + 1);
        if (last.size() < filled.size() && is_prompt(last) && !is_data_(last)) {
            end_before(last, label);
        }
    }

    void start_after(std::string_view mark, const Assumption& assumption) {
        note_if_any(text_before, from_to(text_, mark.substr(0, 0)));
        notes_.add(assumption, mark);
        text_ = from_to(end_of(mark), text_);
        if (std::string_view rest = text_; is_blank(take_line(rest))) {
            text_ = rest;
        }
    }

    void end_before(std::string_view mark, const Assumption& assumption) {
        notes_.add(assumption, mark);
        text_ = from_to(text_, mark.substr(0, 0));
        text_ = text_.substr(0, text_.rfind('\n') + 1);
    }

    /// Skips a heading's underline. A short line of dashes is kept, since it could be a row of a
    /// chess board.
    void skip_underline(std::string_view title) {
        std::string_view rest = text_;
        const std::string_view line = trim(take_line(rest));
        if (trim(line, "-=").empty() && (line.size() == title.size() || line.size() > 8)) {
            start_after(line, heading);
        }
    }

    void skip_empty_line() { text_.remove_prefix(text_.starts_with('\n') ? 1 : 0); }

    void note_if_any(const Assumption& assumption, std::string_view text) {
        if (const std::string_view line = take_nonblank_line(text); !line.empty()) {
            notes_.add(assumption, line);
        }
    }

    std::string_view whole_;
    std::string_view text_;
    DataTest is_data_;
    Notes& notes_;
};

}  // namespace

std::string_view strip_frame(std::string_view text, DataTest is_data, Notes& notes) {
    return Frame(text, is_data, notes).strip();
}

}  // namespace jumpboard
