#include "puzzles/crypt-kicker/format.hpp"

#include <algorithm>
#include <vector>

#include "judge/case_count.hpp"
#include "puzzles/crypt-kicker/solver.hpp"
#include "text/unicode.hpp"

namespace jumpboard::crypt_kicker {
namespace {

constexpr Assumption spaces_as_blank = on_lines("A line of spaces", "read as a blank line");
constexpr Assumption capitals = outside_statement("Capitals", "deciphered, and kept as capitals");
constexpr Assumption other_characters =
    outside_statement("A character that is no letter or space", "passed on unchanged");
constexpr Assumption long_line = past_the_sizes("A line of more than 80 characters");
constexpr Assumption many_lines = past_the_sizes("A case of more than 100 lines");

constexpr ByteRange legal = {'a', 'z', ' '};

void note_characters(Reader& reader, std::string_view line) {
    for (std::size_t offset = 0; offset < line.size();) {
        const std::string_view place = character_at(line, offset);
        if (!legal.contains(line[offset])) {
            reader.note(is_upper(line[offset]) ? capitals : other_characters, place);
        }
        offset += place.size();
    }
}

/// Reads cases to the end of the text, and returns how many there were.
int read_cases(Reader& reader, Sink<Message>& sink, bool spaces_separate) {
    Message message;
    std::vector<std::string_view> places;
    int cases = 0;
    const auto finish_case = [&] {
        if (places.size() > most_lines) {
            reader.note(many_lines, places[most_lines]);
        }
        sink.accept(message, stretch(places.front(), places.back()), places);
        message.lines.clear();
        places.clear();
        ++cases;
    };

    while (!reader.at_end()) {
        const std::optional<std::string_view> clean = reader.line_of(legal);
        const std::string_view line = clean ? *clean : reader.exact_line();
        if (spaces_separate ? !is_blank(line) : !line.empty()) {
            if (!clean) {
                note_characters(reader, line);
            }
            if (line.size() > longest_line) {
                reader.note(long_line, line);
            }
            message.lines.push_back(line);
            places.push_back(line);
            continue;
        }

        if (!line.empty()) {
            reader.note(spaces_as_blank, line);
        }
        if (places.empty() || reader.at_end()) {
            reader.note(extra_blank_lines, line);
        }
        if (!places.empty()) {
            finish_case();
        }
    }
    if (!places.empty()) {
        finish_case();
    }
    return cases;
}

}  // namespace

bool is_cipher_line(std::string_view line) {
    return !line.empty() && all_in(line, legal);
}

void read(Reader& reader, const Judge& /*judge*/, Sink<Message>& sink) {
    const CaseCount count(reader);
    if (count.is(0)) {
        count.require(read_cases(reader, sink, true));
        return;
    }
    if (count.given()) {
        reader.blank_line();
    }

    const Reader start = reader;
    const int cases = read_cases(reader, sink, false);
    if (count.given() && !count.is(cases)) {
        reader = start;
        sink.restart();
        if (!count.is(read_cases(reader, sink, true))) {
            count.require(cases);
        }
    }
}

void print(const Message& message, Writer& writer) {
    for (const std::string_view line : message.lines) {
        writer << line << '\n';
    }
}

Likeness detect(std::string_view start) {
    std::string_view rest = start;
    const std::string_view first = take_filled_line(rest);
    const std::string_view second = take_filled_line(rest);
    const bool is_prose =
        std::ranges::any_of(second, is_lower) && second.find(' ') != std::string_view::npos &&
        std::ranges::all_of(second, [](char each) { return is_letter(each) || each == ' '; });
    if (is_number(first) && (is_cipher_line(second) || is_prose)) {
        return Likeness::structured;
    }

    while (!start.empty()) {
        const std::string_view line = trim(take_line(start));
        if (has_pangram_shape(line) && std::ranges::any_of(line, is_lower)) {
            return Likeness::structured;
        }
    }
    return is_cipher_line(first) ? Likeness::faint : Likeness::none;
}

}  // namespace jumpboard::crypt_kicker
