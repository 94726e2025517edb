// Reading an input and printing an answer.
//
// The judge's text: any number of typed lines. Each line is a case.
#include <algorithm>
#include <string>
#include <string_view>

#include "puzzles/wertyu/solver.hpp"
#include "text/unicode.hpp"

namespace jumpboard::wertyu {
namespace {

constexpr Assumption lower_case = outside_statement("Lower case", "shifted, and kept small");
constexpr Assumption no_neighbour =
    outside_statement("A character with no key to its left", "passed on unchanged");
constexpr Assumption too_long = past_the_limits("More characters than the judge sends");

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

void Puzzle::read(Reader& reader, const Judge& judge, Cases<Typed>& cases) {
    std::size_t characters = 0;
    while (!reader.at_end()) {
        const std::string_view line = reader.exact_line();
        if (!is_typed_line(line)) {
            note_characters(reader, line);
        }
        characters += line.size();
        if (characters > judge.max_characters) {
            reader.note(too_long, line);
        }
        cases.add({{std::string(line)}, reader.end_case(line)});
    }
}

std::string in_typed_case(std::string meant, std::string_view typed) {
    // Any small letter shows that Caps Lock was off, and then ";" stands for "l", not for "L".
    if (std::ranges::any_of(typed, is_lower)) {
        for (std::size_t offset = 0; offset < typed.size(); ++offset) {
            meant[offset] = is_upper(typed[offset]) ? meant[offset] : to_lower(meant[offset]);
        }
    }
    return meant;
}

std::string Puzzle::solve(const Typed& typed) {
    return in_typed_case(decode(upper_cased(typed.line), Unwatched()), typed.line);
}

void Puzzle::print(const Typed& /*typed*/, const Answer& answer, Writer& output) {
    output << answer << '\n';
}

void Puzzle::write(const Typed& typed, Writer& writer) {
    writer << typed.line << '\n';
}

/// WERTYU reads anything, so only a text that is wholly of its own keys resembles it.
Resemblance Puzzle::detect(std::string_view start) {
    static constexpr ByteSet keys(
        [](char byte) { return byte == '\n' || is_legal(to_upper(byte)); });
    if (!all_in(start, keys)) {
        const auto strays =
            std::ranges::count_if(start, [](char byte) { return !keys.contains(byte); });
        return strays <= 1 + (std::ssize(start) / 50) ? Resemblance::near : Resemblance::none;
    }
    const bool in_capitals =
        std::ranges::any_of(start, is_upper) && std::ranges::none_of(start, is_lower);
    return in_capitals ? Resemblance::plausible : Resemblance::weak;
}

}  // namespace jumpboard::wertyu
