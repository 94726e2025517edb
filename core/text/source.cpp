#include "text/source.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "text/ascii.hpp"
#include "text/diagnostic.hpp"
#include "text/encoding.hpp"
#include "text/scan.hpp"
#include "text/sentence.hpp"

namespace jumpboard {
namespace {

constexpr Assumption saved_as_utf16 = {"The file is UTF-16", "read as such; a judge sends ASCII"};
constexpr Assumption saved_as_1252 = {"The file is not UTF-8", "read as Windows-1252"};
constexpr Assumption no_final_newline = {"No line break after the last line", "assumed"};

constexpr ByteRange plain_ascii = {' ', '~', '\n'};

/// Steps through the user's text and the plain text together, counting lines and columns.
class Walker {
public:
    Walker(std::string_view original, std::string_view plain)
        : rest_(original), plain_(plain.data()) {}

    /// Walks on to a place in the user's text.
    Spot reach_original(const char* target) {
        for (skip_plain(target - rest_.data()); rest_.data() < target;
             skip_plain(target - rest_.data())) {
            step(first_plain_character(rest_));
        }
        return spot_;
    }

    /// Walks on to the character that became this place of the plain text.
    Spot reach_plain(const char* target) {
        for (skip_plain(target - plain_); !rest_.empty(); skip_plain(target - plain_)) {
            const PlainCharacter next = first_plain_character(rest_);
            if (static_cast<std::size_t>(target - plain_) < next.plain.size()) {
                break;
            }
            step(next);
        }
        return spot_;
    }

    /// Where the walk has got to in the user's text.
    [[nodiscard]] const char* position() const { return rest_.data(); }

private:
    /// Passes over plain characters in one go, at most so many.
    void skip_plain(std::ptrdiff_t most) {
        const std::string_view ahead = rest_.substr(0, std::max<std::ptrdiff_t>(most, 0));
        const std::string_view run = ahead.substr(0, prefix_in(ahead, plain_ascii));
        if (const int breaks = count_byte(run, '\n'); breaks > 0) {
            spot_ = {.line = spot_.line + breaks};
        }
        spot_.column += static_cast<int>(run.size() - (run.rfind('\n') + 1));
        rest_.remove_prefix(run.size());
        plain_ += run.size();
    }

    void step(const PlainCharacter& character) {
        rest_.remove_prefix(character.size);
        plain_ += character.plain.size();
        if (character.plain == "\n") {
            spot_ = {.line = spot_.line + 1};
        } else {
            ++spot_.column;
        }
    }

    std::string_view rest_;
    const char* plain_;
    Spot spot_;
};

bool lies_in(std::string_view buffer, const char* place) {
    const std::less_equal<> not_after;
    return not_after(buffer.data(), place) && not_after(place, buffer.data() + buffer.size());
}

}  // namespace

std::string patched(std::string_view text, std::span<const Patch> patches) {
    std::string result;
    for (const auto& [place, replacement] : patches) {
        result.append(from_to(text, place.substr(0, 0))).append(replacement);
        text = from_to(end_of(place), text);
    }
    return result.append(text);
}

void require_text_file(std::string_view bytes) {
    if (bytes.size() > max_input_bytes) {
        refuse("The input is larger than 64 MiB, the most that Jumpboard reads.",
               DiagnosticKind::unreadable);
    }
    const std::string_view kind = binary_file_kind(bytes);
    if (!kind.empty()) {
        refuse(concat("This is ", kind, ", but plain text was expected. ",
                      "Copy the text out of it, or save it as a text file."),
               DiagnosticKind::unreadable);
    }
}

Source::Source(std::string bytes) : bytes_(std::move(bytes)), original_(bytes_), text_(bytes_) {
    const bool plain = text_.size() <= max_input_bytes && all_in(text_, plain_ascii);
    // In an all-ASCII file, only the first bytes can show that it is a PDF or the like, so the rest
    // are not checked.
    require_text_file(plain ? text_.substr(0, block_size) : text_);
    if (!plain) {
        decode();
        replace_lookalikes();
    }
    if (!text_.empty() && text_.back() != '\n') {
        notes_.add(no_final_newline, end_of(text_));
    }
}

void Source::decode() {
    const Encoding encoding = guess_encoding(original_);
    if (encoding != Encoding::utf8) {
        decoded_ = to_utf8(original_, encoding);
        original_ = decoded_;
        notes_.add(encoding == Encoding::windows_1252 ? saved_as_1252 : saved_as_utf16,
                   original_.substr(0, 0));
    }
}

void Source::replace_lookalikes() {
    replaced_.reserve(original_.size());
    std::string_view rest = original_;
    while (!rest.empty()) {
        const std::size_t plain_bytes = prefix_in(rest, plain_ascii);
        if (plain_bytes > 0) {
            replaced_ += rest.substr(0, plain_bytes);
            rest.remove_prefix(plain_bytes);
            continue;
        }

        const PlainCharacter next = first_plain_character(rest);
        replaced_ += next.plain;
        if (next.assumption != nullptr) {
            notes_.add(*next.assumption, rest.substr(0, next.size));
        }
        rest.remove_prefix(next.size);
    }
    text_ = replaced_;
}

std::vector<Spot> Source::locate(std::span<const std::string_view> places) const {
    const auto first_line_of = [](std::string_view place) {
        return place.substr(0, place.find_first_of("\r\n"));
    };

    // Visiting the ends of all places in order takes one walk, however many there are.
    std::map<const char*, Spot> ends;
    for (const std::string_view place : places) {
        ends[place.data()] = {};
        ends[end_of(first_line_of(place)).data()] = {};
    }
    Walker in_plain(original_, text_);
    Walker in_original(original_, text_);
    for (auto& [end, spot] : ends) {
        spot = lies_in(text_, end) ? in_plain.reach_plain(end) : in_original.reach_original(end);
    }

    std::vector<Spot> spots;
    for (const std::string_view place : places) {
        Spot spot = ends[place.data()];
        const Spot end = ends[end_of(first_line_of(place)).data()];
        spot.length = end.line == spot.line ? end.column - spot.column : 1;
        spots.push_back(spot);
    }
    return spots;
}

std::vector<Diagnostic> Source::report(const Notes& notes) const {
    std::vector<std::string_view> places;
    for (const Note& note : notes.all()) {
        places.insert(places.end(), note.places.begin(), note.places.end());
    }
    const std::vector<Spot> spots = locate(places);

    std::vector<Diagnostic> report;
    auto first = spots.begin();
    for (const Note& note : notes.all()) {
        const auto last = first + std::ssize(note.places);
        const auto later = std::ranges::find_if(report, [&](const Diagnostic& other) {
            return std::pair(other.line, other.column) > std::pair(first->line, first->column);
        });
        report.insert(later, {note.assumption.kind, note.message(), first->line, first->column,
                              std::vector<Spot>(first, last)});
        first = last;
    }
    return report;
}

std::string Source::edited(std::vector<Patch> patches) const {
    const std::string_view line_end = contains(original_, "\r\n") ? "\r\n" : "\n";
    Walker walker(original_, text_);
    for (Patch& patch : patches) {
        walker.reach_plain(patch.place.data());
        const char* const start = walker.position();
        walker.reach_plain(end_of(patch.place).data());
        patch.place = {start, walker.position()};

        std::string text;
        for (const char& character : patch.text) {
            text += character == '\n' ? line_end : std::string_view(&character, 1);
        }
        patch.text = std::move(text);
    }
    return patched(original_, patches);
}

const Note& Source::first_of(const Notes& notes) const {
    const auto position_of = [&](const Note& note) {
        const Spot spot = locate({&note.places.front(), 1}).front();
        return std::pair(spot.line, spot.column);
    };
    return *std::ranges::min_element(notes.all(), {}, position_of);
}

Diagnostic Source::error_at(std::span<const std::string_view> places, std::string message) const {
    const std::vector<Spot> spots = locate(places);
    return {DiagnosticKind::unreadable, std::move(message), spots[0].line, spots[0].column, spots};
}

}  // namespace jumpboard
