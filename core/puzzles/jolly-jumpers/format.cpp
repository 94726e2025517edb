// Reading an input and printing an answer.
//
// The judge's text: one sequence a line, n and then n numbers.
#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "puzzles/jolly-jumpers/puzzle.hpp"

namespace jumpboard::jolly_jumpers {
namespace {

constexpr Assumption punctuation = {"Commas or brackets", "read as spaces"};
constexpr Assumption case_count = {"A first line that counts the cases", "skipped"};
constexpr Assumption wrapped = {"A sequence that runs over several lines", "read as one"};
constexpr Assumption no_numbers = outside_statement("A sequence with n = 0", "it is Jolly");
constexpr Assumption too_long = past_the_limits("A sequence of more than 3000 numbers");
constexpr Assumption too_large = past_the_limits("A value too large for the judge");
constexpr Assumption too_many = past_the_limits("More lines than the judge sends");

constexpr std::string_view separators = " \t,[](){}";

constexpr ByteSet separator([](char byte) { return is_one_of(byte, separators); });

bool is_separator(char character) {
    return separator.contains(character);
}

bool has_content(std::string_view line) {
    return line.find_first_not_of(separators) != std::string_view::npos;
}

class SequenceReader {
public:
    SequenceReader(Reader& reader, const Judge& judge) : reader_(reader), judge_(judge) {}

    /// Each sequence starts on a new line. Reading bare numbers instead would silently misread a
    /// line whose count was forgotten.
    void read_all(bool may_wrap, Cases<Numbers>& cases) {
        while (start_line()) {
            const std::string_view first_line = line_;
            const std::string_view count_word = next_word();
            const std::int64_t count = reader_.integer(count_word, "n, the count of numbers");

            numbers_.values.clear();
            read_values();
            while (may_wrap && std::ssize(numbers_.values) < count && start_line()) {
                read_values();
            }
            require_count(count, count_word);

            const std::string_view text = from_to(first_line, line_);
            if (text.size() > first_line.size()) {
                reader_.note(wrapped, first_line);
            }
            note_limits(cases.size() + 1, count_word);
            cases.add({numbers_, reader_.end_case(text)});
        }
    }

private:
    /// Moves to the next line that holds a number.
    bool start_line() {
        for (line_ = reader_.line(); !line_.empty(); line_ = reader_.line()) {
            if (has_content(line_)) {
                return true;
            }
            reader_.note(punctuation, line_);
        }
        return false;
    }

    std::string_view next_word() {
        const std::string_view gap(line_.begin(), std::ranges::find_if_not(line_, is_separator));
        line_.remove_prefix(gap.size());
        if (!is_blank(gap)) {
            reader_.note(punctuation, trim(gap));
        } else if (!gap.empty() && gap != " ") {
            reader_.note(extra_spacing, gap);
        }

        const std::string_view word(line_.begin(), std::ranges::find_if(line_, is_separator));
        line_.remove_prefix(word.size());
        return word;
    }

    void read_values() {
        while (!line_.empty()) {
            const std::string_view word = next_word();
            if (word.empty()) {
                break;
            }
            const std::int64_t value = reader_.integer(word, "a whole number");
            if (value < -judge_.max_value || value > judge_.max_value) {
                reader_.note(too_large, word);
            }
            numbers_.values.push_back(value);
        }
    }

    void require_count(std::int64_t count, std::string_view count_word) const {
        const std::size_t found = numbers_.values.size();
        if (std::cmp_equal(found, count)) {
            return;
        }
        // A number may be missing or extra, or the count itself left out: nothing tells which.
        const std::string_view rule =
            found == 0 ? " If it counts the cases instead, it must equal the number of lines below."
                       : "";
        fail_at(count_word,
                concat("The first number of a line is the count of the numbers after it. ",
                       "This line says ", count, ", but has ", found, '.', rule));
    }

    void note_limits(std::ptrdiff_t cases, std::string_view count_word) {
        if (numbers_.values.empty()) {
            reader_.note(no_numbers, count_word);
        }
        if (numbers_.values.size() > max_length) {
            reader_.note(too_long, count_word);
        }
        if (cases > judge_.max_lines) {
            reader_.note(too_many, count_word);
        }
    }

    Reader& reader_;
    const Judge& judge_;
    Numbers numbers_;
    std::string_view line_;  ///< what is left of the current line
};

bool starts_with_case_count(std::string_view text) {
    const std::string_view first = take_nonblank_line(text);
    std::size_t lines = 0;
    while (is_number(first) && !text.empty()) {
        lines += has_content(take_line(text)) ? 1 : 0;
    }
    return lines > 0 && first == concat(lines);
}

/// A count, and then just that many words, of which all but one are numbers.
bool is_sequence_with_typo(std::string_view line) {
    const std::string_view count = take_word(line);
    int words = 0;
    int strays = 0;
    for (; !line.empty(); ++words) {
        const std::string_view word = take_word(line);
        strays += is_number(word.substr(word.starts_with('-') ? 1 : 0)) ? 0 : 1;
    }
    return words > 2 && strays == 1 && count == concat(words);
}

}  // namespace

void Puzzle::read(Reader& reader, const Judge& judge, Cases<Numbers>& cases) {
    if (reader.rest().find_first_not_of(concat(separators, '\n')) == std::string_view::npos) {
        fail_at(reader.peek(), "Found only punctuation, but expected numbers.");
    }

    const Reader start = reader;
    ReadError unwrapped;
    try {
        // A line with one number above 0 is not a valid sequence, so it can only be a case count.
        if (starts_with_case_count(reader.rest())) {
            reader.mark_case_count(reader.line());
            reader.note(case_count, reader.case_count());
        }
        SequenceReader(reader, judge).read_all(false, cases);
        return;
    } catch (const ReadError& error) {
        unwrapped = error;
    }

    reader = start;
    cases.start_over();
    try {
        SequenceReader(reader, judge).read_all(true, cases);
    } catch (const ReadError& error) {
        // Report a word that is not a number, since it is wrong either way. For a wrong count,
        // report the first reading's error.
        const ReadError& surer = is_number(error.place) || error.place.empty() ? unwrapped : error;
        fail_at(surer.place, surer.message);
    }
}

void Puzzle::print(const Numbers& /*numbers*/, const Answer& answer, Writer& output) {
    output << (answer.bad_jump ? "Not jolly\n" : "Jolly\n");
}

void Puzzle::write(const Numbers& numbers, Writer& writer) {
    writer << static_cast<int>(numbers.values.size());
    for (const std::int64_t value : numbers.values) {
        writer << ' ' << value;
    }
    writer << '\n';
}

/// People often leave the count out. A line in brackets lacks it even if its first number fits.
std::optional<Repair> Puzzle::repair(std::string_view text) {
    const auto reads = [](std::string_view candidate) {
        try {
            Reader reader(candidate, {});
            Cases<Numbers> unused;
            read(reader, judges.front(), unused);
            return true;
        } catch (const ReadError&) {
            return false;
        }
    };
    if (reads(text)) {
        return std::nullopt;
    }

    Repair counted = {"Add the count"};
    bool lacks_count = false;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = take_nonblank_line(rest);
        std::string spaced(line);
        std::ranges::replace_if(spaced, is_separator, ' ');

        std::string_view words = spaced;
        const std::string_view first = take_word(words);
        int others = 0;
        while (!take_word(words).empty()) {
            ++others;
        }
        if (!first.empty() && (first != concat(others) || is_separator(line.front()))) {
            counted.patches.push_back({line.substr(0, 0), concat(others + 1, ' ')});
            // A line that is one number short may as well have lost its last.
            lacks_count |= first != concat(others + 1) || is_separator(line.front());
        }
    }
    const bool mends = lacks_count && reads(patched(text, counted.patches));
    return mends ? std::optional(counted) : std::nullopt;
}

Resemblance Puzzle::detect(std::string_view start) {
    // The only sequence that is written as one number is the empty one.
    if (std::string_view rest = start; take_nonblank_line(rest) == "0" && is_all_blank(rest)) {
        return Resemblance::structured;
    }

    // Three lines are enough to pass the numbers at the top of another puzzle's input.
    int numbers = 0;
    for (int lines = 0; lines < 3; ++lines) {
        const std::string_view line = take_nonblank_line(start);
        for (std::size_t offset = 0; offset < line.size(); ++offset) {
            const bool digit_follows = offset + 1 < line.size() && is_digit(line[offset + 1]);
            if (is_digit(line[offset])) {
                numbers += digit_follows ? 0 : 1;
            } else if (!is_separator(line[offset]) &&
                       !(digit_follows && is_one_of(line[offset], "+-"))) {
                return is_sequence_with_typo(line) ? Resemblance::structured : Resemblance::none;
            }
        }
    }
    return numbers >= 2 ? Resemblance::structured : Resemblance::near;
}

}  // namespace jumpboard::jolly_jumpers
