#include "puzzles/wertyu/format.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace jumpboard::wertyu {
namespace {

constexpr Assumption lower_case = outside_statement("Lower case", "shifted, and kept small");
constexpr Assumption no_neighbour =
    outside_statement("A character with no key to its left", "passed on unchanged");
constexpr Assumption too_long = past_the_sizes("More characters than the judge sends");

constexpr ByteSet legal(is_legal);

void note_characters(Reader& reader, std::string_view line) {
    for (std::size_t offset = 0; offset < line.size();) {
        std::string_view place = character_at(line, offset);
        if (is_lower(line[offset])) {
            const std::string_view rest = line.substr(offset);
            place = {rest.begin(), std::ranges::find_if_not(rest, is_lower)};
            reader.note(lower_case, place);
        } else if (!legal.contains(line[offset])) {
            reader.note(no_neighbour, place);
        }
        offset += place.size();
    }
}

}  // namespace

bool is_typed_line(std::string_view line) {
    return all_in(line, legal);
}

void read(Reader& reader, const Judge& judge, Sink<Typed>& sink) {
    Typed typed;
    std::size_t characters = 0;
    while (!reader.at_end()) {
        const std::optional<std::string_view> clean = reader.line_of(legal);
        const std::string_view line = clean ? *clean : reader.exact_line();
        if (!clean) {
            note_characters(reader, line);
        }
        characters += line.size();
        if (characters > most_characters(judge)) {
            reader.note(too_long, line);
        }
        // Unlike plain assignment, this form is inlined.
        typed.line.assign(line.begin(), line.end());
        sink.accept(typed, line, {});
    }
}

void print(const Typed& typed, Writer& writer) {
    writer << typed.line << '\n';
}

Likeness detect(std::string_view start) {
    const bool has_letters = std::ranges::any_of(start, is_upper);
    while (!start.empty()) {
        if (!is_typed_line(take_line(start))) {
            return Likeness::faint;
        }
    }
    return has_letters ? Likeness::plausible : Likeness::faint;
}

}  // namespace jumpboard::wertyu
