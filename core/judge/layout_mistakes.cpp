#include "judge/layout_mistakes.hpp"

#include "text/sentence.hpp"

namespace jumpboard {
namespace {

constexpr Mistake no_output = {"no-output", "Print nothing", "Your program prints nothing.",
                               "Check that it reads standard input and writes standard output, and "
                               "that its loop over the cases starts."};
constexpr Mistake blank_at_end = {"blank-line-at-end", "End with a blank line",
                                  "Your program prints a blank line after the last answer.",
                                  "The output ends with the last answer's own line break."};
constexpr Mistake blank_at_start = {"blank-line-at-start", "Start with a blank line",
                                    "Your program prints a blank line before the first answer.",
                                    "Print a blank line before every case but the first."};
constexpr Mistake no_blank = {"no-blank-line", "Drop the blank lines",
                              "Your program prints no blank line between cases.",
                              "Print a blank line before every case but the first."};
constexpr Mistake extra_blank = {
    "blank-line-between", "Add blank lines", "Your program prints blank lines between its answers.",
    "In this problem, each answer follows straight on from the one before."};
constexpr Mistake trailing_space = {"trailing-space", "End lines with a space",
                                    "Your program ends each line with a space.",
                                    "Print a space between two items, not after each one."};
constexpr Mistake no_final_break = {"no-final-line-break", "Leave the last line open",
                                    "Your program does not end its last line.",
                                    "Print a line break after every line, the last one too."};
constexpr Mistake no_breaks = {"no-line-breaks", "Drop the line breaks",
                               "Your program prints no line breaks.",
                               "Each answer goes on a line of its own."};
constexpr Mistake from_zero = {"numbered-from-zero", "Number cases from 0",
                               "Your program numbers the cases from 0.",
                               "The first case is number 1."};
constexpr Mistake first_only = {"first-case-only", "Answer one case only",
                                "Your program answers only the first case.",
                                "The input holds several cases: loop until it ends."};
constexpr Mistake last_twice = {"last-case-twice", "Answer the last case twice",
                                "Your program answers the last case twice.",
                                "The end of the input shows only when a read fails, so test the "
                                "read itself, not eof before it."};
constexpr Mistake last_missing = {
    "last-case-missing", "Miss the last case", "Your program leaves out the last case.",
    "A case can end with the end of the input, and must then still be answered."};

std::string with_line_ends(std::string_view text, std::string_view line_end) {
    std::string changed;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        changed.append(line).append(line.empty() && !line_end.empty() ? "\n" : line_end);
    }
    return changed;
}

Layout with_separator(Layout layout, std::string_view separator) {
    layout.between_answers = separator;
    return layout;
}

void add_mistakes_between_cases(const Layout& layout, std::vector<WrongLayout>& all) {
    const Layout spaced = with_separator(layout, "\n");
    if (layout.between_answers.empty()) {
        for (const char* const after_last : {"", "\n"}) {
            all.push_back({extra_blank, [=](const Strings& answers) {
                               return lay_out(spaced, answers) + after_last;
                           }});
        }
    } else {
        all.push_back({no_blank, [=](const Strings& answers) {
                           return lay_out(with_separator(layout, ""), answers);
                       }});
        all.push_back({blank_at_start,
                       [=](const Strings& answers) { return '\n' + lay_out(layout, answers); }});
    }
    if (!layout.answer_label.empty()) {
        all.push_back(
            {from_zero, [=](const Strings& answers) { return lay_out(layout, answers, 0); }});
    }

    all.push_back(
        {first_only, [=](const Strings& answers) { return lay_out(layout, {answers.front()}); }});
    all.push_back({last_twice, [=](Strings answers) {
                       answers.push_back(answers.back());
                       return lay_out(layout, answers);
                   }});
    all.push_back({last_missing, [=](Strings answers) {
                       answers.pop_back();
                       return lay_out(layout, answers);
                   }});
}

}  // namespace

std::string lay_out(const Layout& layout, const Strings& answers, int first_number) {
    std::string output;
    for (int number = first_number; const std::string& answer : answers) {
        output += number > first_number ? layout.between_answers : "";
        if (!layout.answer_label.empty()) {
            output += concat(layout.answer_label, number, ": ");
        }
        output += answer;
        ++number;
    }
    return output;
}

std::vector<WrongLayout> wrong_layouts(const Layout& layout, Site site) {
    std::vector<WrongLayout> all = {
        {no_output, [](const Strings& /*answers*/) { return std::string(); }},
        {blank_at_end, [=](const Strings& answers) { return lay_out(layout, answers) + '\n'; }},
        {trailing_space,
         [=](const Strings& answers) { return with_line_ends(lay_out(layout, answers), " \n"); }},
        {no_breaks,
         [=](const Strings& answers) { return with_line_ends(lay_out(layout, answers), ""); }},
    };
    if (site == Site::uva) {
        all.push_back({no_final_break, [=](const Strings& answers) {
                           const std::string output = lay_out(layout, answers);
                           return output.substr(0, output.size() - 1);
                       }});
    }
    if (!layout.single_case) {
        add_mistakes_between_cases(layout, all);
    }
    return all;
}

}  // namespace jumpboard
