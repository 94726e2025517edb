#include "judge/output.hpp"

#include <algorithm>
#include <utility>

#include "text/diagnostic.hpp"
#include "text/encoding.hpp"
#include "text/unicode.hpp"

namespace jumpboard {
namespace {

void add_note(Output& output, std::string message, std::string_view place) {
    output.notes.push_back(diagnostic_at(spot_in(output.text, place), std::move(message)));
}

/// Undoes what an editor or a shell adds when it saves a file.
std::string without_file_marks(std::string text) {
    text.erase(0, text.starts_with("\uFEFF") ? 3 : 0);
    if (text.ends_with('\x1A')) {
        text.pop_back();
    }
    return text;
}

void drop_returns_before_breaks(std::string& text) {
    std::size_t kept = find_byte(text, '\r');
    for (std::size_t offset = kept; offset < text.size(); ++offset) {
        if (text[offset] != '\r' || text[offset + 1] != '\n') {
            text[kept++] = text[offset];
        }
    }
    text.resize(kept);
}

}  // namespace

Output take_output(std::string_view bytes, OutputSource source, Site site) {
    Output output{.may_lack_final_break = source == OutputSource::file || site != Site::uva,
                  .cut = bytes.size() > max_input_bytes};
    bytes = bytes.substr(0, max_input_bytes);

    const Encoding encoding = source == OutputSource::file ? guess_encoding(bytes) : Encoding::utf8;
    output.text = source == OutputSource::file ? without_file_marks(to_utf8(bytes, encoding))
                                               : std::string(bytes);
    drop_returns_before_breaks(output.text);
    if (source == OutputSource::file) {
        std::ranges::replace(output.text, '\r', '\n');
    }

    const std::string_view text = output.text;
    if (encoding != Encoding::utf8) {
        add_note(output,
                 encoding == Encoding::windows_1252
                     ? "The output is not UTF-8: read as Windows-1252."
                     : "The output is UTF-16, as PowerShell's > saves it: read as such.",
                 text.substr(0, 0));
    }
    if (output.cut) {
        add_note(output, "The output is larger than 64 MiB: the rest was not read.", end_of(text));
    } else if (source == OutputSource::file && site != Site::kattis && !text.empty() &&
               !text.ends_with('\n')) {
        add_note(output,
                 site == Site::uva ? "No line break after the last line: assumed. Make sure that "
                                     "your program prints one, because UVa wants it."
                                   : "No line break after the last line: assumed.",
                 end_of(text));
    }
    return output;
}

Spot spot_in(std::string_view text, std::string_view place) {
    const std::string_view before(text.data(), place.data());
    const std::string_view in_line = before.substr(before.rfind('\n') + 1);
    return {.line = count_byte(before, '\n') + 1,
            .column = static_cast<int>(count_characters(in_line)) + 1,
            .length = static_cast<int>(count_characters(take_line(place)))};
}

Diagnostic diagnostic_at(const Spot& spot, std::string message) {
    return {DiagnosticKind::form, std::move(message), spot.line, spot.column, {spot}};
}

}  // namespace jumpboard
