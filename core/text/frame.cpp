#include "text/frame.hpp"

#include <algorithm>
#include <string>

#include "text/ascii.hpp"

namespace jumpboard {
namespace {

constexpr Assumption heading = on_lines("A heading", "skipped");
constexpr Assumption fence = on_lines("A Markdown fence", "skipped");
constexpr Assumption output_section = {"An output section", "ignored from here on"};

bool is_fence(std::string_view line) {
    line = trim(line);
    if (!line.starts_with("```") && !line.starts_with("~~~")) {
        return false;
    }
    // Only the name of a language may follow the marks.
    const std::size_t language = std::min(line.find_first_not_of(line.front()), line.size());
    return std::ranges::all_of(line.substr(language), [](char character) {
        return is_letter(character) || character == '+' || character == ' ';
    });
}

/// Matches "Input:", "## Sample Input 1", "SAMPLE INPUT (file chkr.in):" and the like.
bool is_heading(std::string_view line, std::string_view noun) {
    constexpr std::size_t longest_heading = 60;
    if (line.size() > longest_heading) {
        return false;
    }

    std::string letters;
    for (const char character : line.substr(0, line.find('('))) {
        if (is_letter(character)) {
            letters += to_lower(character);
        } else if (!is_digit(character) && !is_one_of(character, " \t#*_:.-=")) {
            return false;
        }
    }

    std::string_view name = letters;
    for (const std::string_view adjective : {"sample", "example", "expected", "test"}) {
        if (name.starts_with(adjective)) {
            name.remove_prefix(adjective.size());
        }
    }
    // Some judges put a Copy button on the heading's line.
    if (name.ends_with("copy")) {
        name.remove_suffix(4);
    }
    return name == noun;
}

std::string_view strip_opening(std::string_view text, DataTest is_data, Notes& notes) {
    bool fenced = false;
    while (true) {
        std::string_view rest = text;
        const std::string_view line = take_nonblank_line(rest);
        std::string_view after_next = rest;
        const std::string_view next = take_nonblank_line(after_next);
        // No data comes before a case count or a fence.
        const bool before_the_start = !is_data(next) && (is_number(next) || is_fence(next));

        if (!fenced && is_fence(line)) {
            notes.add(fence, line);
            fenced = true;
        } else if (is_heading(line, "input") && (!is_data(line) || before_the_start)) {
            notes.add(heading, line);
            // One blank line sets a heading off. Any more may be data, and are left to the format.
            rest.remove_prefix(rest.starts_with('\n') ? 1 : 0);
        } else {
            return text;
        }
        text = rest;
    }
}

std::string_view strip_closing(std::string_view text, DataTest is_data, Notes& notes) {
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = take_line(rest);
        if (is_heading(line, "output") && !is_data(line)) {
            notes.add(output_section, line);
            const std::string_view before = from_to(text, line.substr(0, 0));
            return before.substr(0, before.size() - (before.ends_with("\n\n") ? 1 : 0));
        }

        if (is_fence(line)) {
            // Anything but the output after the fence might be more input: that is no frame.
            const std::string_view next = take_nonblank_line(rest);
            if (!next.empty() && !is_heading(next, "output")) {
                return text;
            }
            notes.add(fence, line);
            if (!next.empty()) {
                notes.add(output_section, next);
            }
            return from_to(text, line.substr(0, 0));
        }
    }
    return text;
}

}  // namespace

std::string_view strip_frame(std::string_view text, DataTest is_data, Notes& notes) {
    return strip_closing(strip_opening(text, is_data, notes), is_data, notes);
}

}  // namespace jumpboard
