// Reading an input and printing an answer.
//
// The judge's text: a count of cases; then for each a blank line and its lines. Spaces are data.
#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/crypt-kicker/solver.hpp"
#include "text/unicode.hpp"

namespace jumpboard::crypt_kicker {
namespace {

constexpr Assumption spaces_as_blank = on_lines("A line of spaces", "read as a blank line");
constexpr Assumption capitals = outside_statement("Capitals", "deciphered, and kept as capitals");
constexpr Assumption other_characters =
    outside_statement("A character that is no letter or space", "passed on unchanged");
constexpr Assumption long_line = past_the_limits("A line of more than 80 characters");
constexpr Assumption many_lines = past_the_limits("A case of more than 100 lines");

// Published solutions disagree about both of these.
constexpr Assumption spaces_at_the_ends =
    outside_statement("A pangram line with spaces at its ends", "used for the key");
constexpr Assumption spaces_inside =
    outside_statement("A pangram line with extra spaces inside", "it does not count as a fit");

void note_characters(Reader& reader, std::string_view line) {
    for (std::size_t offset = 0; offset < line.size();) {
        const std::string_view place = character_at(line, offset);
        if (!legal.contains(line[offset])) {
            reader.note(is_upper(line[offset]) ? capitals : other_characters, place);
        }
        offset += place.size();
    }
}

/// Reads cases to the end of the text. A case's parts are its lines.
void read_cases(Reader& reader, bool spaces_separate, Cases<Message>& cases) {
    std::vector<std::string_view> lines;
    const auto end_case = [&] {
        if (lines.empty()) {
            return;
        }
        if (lines.size() > max_lines) {
            reader.note(many_lines, lines[max_lines]);
        }
        cases.add({{Strings(lines.begin(), lines.end())},
                   reader.end_case(from_to(lines.front(), lines.back()), lines)});
        lines.clear();
    };

    while (!reader.at_end()) {
        const std::string_view line = reader.exact_line();
        if (spaces_separate ? !is_blank(line) : !line.empty()) {
            if (!is_cipher_line(line)) {
                note_characters(reader, line);
            }
            if (line.size() > max_line_length) {
                reader.note(long_line, line);
            }
            lines.push_back(line);
            continue;
        }

        if (!line.empty()) {
            reader.note(spaces_as_blank, line);
        }
        if (lines.empty() || reader.at_end()) {
            reader.note(extra_blank_lines, line);
        }
        end_case();
    }
    end_case();
}

}  // namespace

bool is_cipher_line(std::string_view line) {
    return !line.empty() && all_in(line, legal);
}

bool fits_but_for_spaces(std::string_view line) {
    if (line.size() <= pangram.size() ||
        line.size() - count_byte(line, ' ') != pangram.size() - count_byte(pangram, ' ')) {
        return false;
    }
    return key_from(respaced(line, " ")).has_value();
}

void Puzzle::read(Reader& reader, const Judge& /*judge*/, Cases<Message>& cases) {
    const CaseCount count(reader);
    if (count.given() && !count.is(0)) {
        reader.blank_line();
    }

    const Reader start = reader;
    read_cases(reader, count.is(0), cases);
    if (count.given() && !count.is(cases.size())) {
        const int found = cases.size();
        reader = start;
        cases.start_over();
        read_cases(reader, true, cases);
        if (!count.is(cases.size())) {
            count.require(found);
        }
    }
}

Strings trimmed_lines(const Message& message) {
    Strings lines;
    for (const std::string_view line : message.lines) {
        lines.emplace_back(trim(line));
    }
    return lines;
}

/// The statement is silent on a pangram with spaces at its ends, so that is the last resort.
std::optional<FoundKey> Puzzle::solve(const Message& message) {
    const std::optional<FoundKey> found = find_key(message.lines, Unwatched());
    return found ? found : find_key(trimmed_lines(message), Unwatched());
}

void Puzzle::print(const Message& message, const Answer& answer, Writer& output) {
    if (!answer) {
        output << "No solution.\n";
        return;
    }
    for (const std::string& line : message.lines) {
        output << answer->key.decipher(line) << '\n';
    }
}

void Puzzle::note_outside(const Located<Message>& given, const Answer& answer,
                          const Judge& /*judge*/, Notes& notes) {
    if (!answer) {
        for (const std::string_view line : given.span.parts) {
            if (fits_but_for_spaces(line)) {
                notes.add(spaces_inside, line);
            }
        }
    } else if (is_padded(given.content, *answer)) {
        notes.add(spaces_at_the_ends, given.span.parts[answer->line]);
    }
}

void Puzzle::write(const Message& message, Writer& writer) {
    for (const std::string_view line : message.lines) {
        writer << line << '\n';
    }
}

Resemblance Puzzle::detect(std::string_view start) {
    std::string_view rest = start;
    const std::string_view first = take_nonblank_line(rest);
    const std::string_view second = take_nonblank_line(rest);
    const bool is_prose =
        std::ranges::any_of(second, is_lower) && contains(second, " ") &&
        std::ranges::all_of(second, [](char each) { return is_letter(each) || each == ' '; });
    if (is_number(first) && (is_cipher_line(second) || is_prose)) {
        return Resemblance::structured;
    }

    while (!start.empty()) {
        const std::string_view line = trim(take_line(start));
        if (has_pangram_shape(line) && std::ranges::any_of(line, is_lower)) {
            return Resemblance::structured;
        }
    }
    return std::ranges::any_of(first, is_letter) ? Resemblance::near : Resemblance::none;
}

}  // namespace jumpboard::crypt_kicker
