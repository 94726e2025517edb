#include "puzzle/document.hpp"

#include <optional>
#include <utility>

namespace jumpboard {

Notes try_readings(const Source& source, DataTest is_data,
                   const std::function<void(Reader&)>& read) {
    const bool blank_lines_are_data = is_data("");
    const auto is_nothing = [&](std::string_view text) {
        return blank_lines_are_data ? text.empty() : is_all_blank(text);
    };
    if (is_nothing(source.text())) {
        refuse_empty_input();
    }

    std::optional<Notes> result;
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
            result = reader.notes();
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
    // A frame can pass for data that is outside the statement.
    if (!result || result->times_outside() > 0) {
        try_inside_frame(is_data);
    }
    const ReadError likeliest = error;
    // Since the text does not read, a heading that looked like data may be a heading after all.
    if (!result) {
        try_inside_frame(never_data);
    }
    if (!result) {
        throw Refusal{source.error_at(likeliest.place, likeliest.message)};
    }
    return *result;
}

}  // namespace jumpboard
