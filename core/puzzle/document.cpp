#include "puzzle/document.hpp"

#include <optional>
#include <utility>

#include "text/language.hpp"

namespace jumpboard {
namespace {

constexpr Assumption program = {"This looks like a program, not an input",
                                "read as input all the same"};

}  // namespace

Reading try_readings(const Source& source, DataTest is_data,
                     const std::function<void(Reader&)>& read) {
    const bool blank_lines_are_data = is_data("");
    const auto is_nothing = [&](std::string_view text) {
        return blank_lines_are_data ? text.empty() : is_all_blank(text);
    };
    if (is_nothing(source.text())) {
        refuse_empty_input();
    }

    std::optional<Reading> result;
    ReadError error;
    std::size_t size_tried = 0;
    const auto try_reading = [&](std::string_view text, Notes notes) {
        // The same size means that no frame was found, so this reading has been tried.
        if (std::exchange(size_tried, text.size()) == text.size()) {
            return;
        }
        try {
            if (is_nothing(text)) {
                fail_at(text, "Found only a heading or a fence, but expected the input itself.");
            }
            Reader reader(text, std::move(notes));
            read(reader);
            result = {text, reader.case_count(), reader.notes()};
        } catch (const ReadError& failure) {
            error = failure;
        }
    };
    const auto try_inside_frame = [&](DataTest keeps_line) {
        Notes notes = source.notes();
        const std::string_view inside = strip_frame(source.text(), keeps_line, notes);
        try_reading(inside, std::move(notes));
    };

    try_reading(source.text(), source.notes());
    // Some puzzles accept nearly any text, even a heading, but they note it. So any new note is a
    // reason to try again without the frame.
    if (!result || result->notes.all().size() > source.notes().all().size()) {
        try_inside_frame(is_data);
    }
    const ReadError likeliest = error;
    // The text still does not read, so also remove headings that could have been data.
    if (!result) {
        try_inside_frame(never_data);
    }

    if (!result || result->notes.times_outside() > 0) {
        if (const std::optional<Language> language = language_of(source.text())) {
            if (!result) {
                refuse(describe_program(*language), DiagnosticKind::unreadable);
            }
            result->notes.add(program, source.text().substr(0, 0));
        }
    }
    if (!result) {
        throw Refusal{source.error_at({&likeliest.place, 1}, likeliest.message)};
    }
    return *result;
}

}  // namespace jumpboard
