#include "puzzles/jolly-jumpers/format.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "text/digits.hpp"
#include "text/phrase.hpp"

namespace jumpboard::jolly_jumpers {
namespace {

constexpr Assumption punctuation = {"Commas or brackets", "read as spaces"};
constexpr Assumption case_count = {"A first line that counts the cases", "skipped"};
constexpr Assumption wrapped = {"A sequence that runs over several lines", "read as one"};
constexpr Assumption no_numbers = outside_statement("A sequence with n = 0", "it is Jolly");
constexpr Assumption too_long = past_the_sizes("A sequence of more than 3000 numbers");
constexpr Assumption too_large = past_the_sizes("A value too large for the judge");
constexpr Assumption too_many = past_the_sizes("More lines than the judge sends");

constexpr std::string_view separators = " \t,[](){}";

bool has_content(std::string_view line) {
    return line.find_first_not_of(separators) != std::string_view::npos;
}

class SequenceReader {
public:
    SequenceReader(Reader& reader, const Judge& judge, Sink<Numbers>& sink)
        : reader_(reader), limits_(limits_of(judge)), sink_(sink) {}

    /// Each sequence starts on a new line. Reading bare numbers instead would silently misread a
    /// line whose count was forgotten.
    void read_all(bool may_wrap) {
        for (int cases = 1; start_line(); ++cases) {
            const std::string_view first_line = line_;
            const std::string_view count_word = next_word();
            const std::int64_t count = reader_.integer(count_word, "n, the count of numbers");

            numbers_.values.clear();
            read_values();
            while (may_wrap && std::ssize(numbers_.values) < count && start_line()) {
                read_values();
            }
            require_count(count, count_word);

            const std::string_view text = stretch(first_line, line_);
            if (text.size() > first_line.size()) {
                reader_.note(wrapped, first_line);
            }
            note_limits(cases, count_word);
            sink_.accept(numbers_, text, {});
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
        const std::string_view gap = line_.substr(0, line_.find_first_not_of(separators));
        line_.remove_prefix(gap.size());
        if (!is_blank(gap)) {
            reader_.note(punctuation, trim(gap));
        } else if (!gap.empty() && gap != " ") {
            reader_.note(extra_spacing, gap);
        }

        const std::string_view word = line_.substr(0, line_.find_first_of(separators));
        line_.remove_prefix(word.size());
        return word;
    }

    /// Takes numbers for as long as they are just as the judge writes them, and within its limits.
    void read_plain_values() {
        constexpr std::size_t longest = 12;  // a space, a sign, nine digits and what follows them
        std::string_view line = line_;
        while (line.size() >= longest && line[0] == ' ') {
            const bool negative = line[1] == '-';
            const char* const digits = &line[negative ? 2 : 1];
            auto [count, value] = leading_digits(digits);
            if (is_digit(digits[count])) {
                value = (10 * value) + (digits[count++] - '0');
            }
            const bool padded = digits[0] == '0' && (count > 1 || negative);
            if (count == 0 || digits[count] != ' ' || padded || value > limits_.largest_value) {
                break;
            }
            numbers_.values.push_back(negative ? -value : value);
            line.remove_prefix(digits + count - line.data());
        }
        line_ = line;
    }

    void read_values() {
        while (!line_.empty()) {
            read_plain_values();
            const std::string_view word = next_word();
            if (word.empty()) {
                break;
            }
            const std::int64_t value = reader_.integer(word, "a whole number");
            if (value < -limits_.largest_value || value > limits_.largest_value) {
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
        const std::string fix =
            found == 0 ? "If it counts the cases instead, it must equal the number of lines below."
                       : phrase("If the count was left out, put ", found + 1, " in front.");
        fail_at(count_word,
                phrase("The first number of a line is the count of the numbers after it. ",
                       "This line says ", count, ", but has ", found, ". ", fix));
    }

    void note_limits(int cases, std::string_view count_word) {
        if (numbers_.values.empty()) {
            reader_.note(no_numbers, count_word);
        }
        if (numbers_.values.size() > longest_sequence) {
            reader_.note(too_long, count_word);
        }
        if (cases > limits_.most_lines) {
            reader_.note(too_many, count_word);
        }
    }

    Reader& reader_;
    Limits limits_;
    Sink<Numbers>& sink_;
    Numbers numbers_;
    std::string_view line_;  ///< what is left of the current line
};

bool starts_with_case_count(std::string_view text) {
    const std::string_view first = take_filled_line(text);
    std::size_t lines = 0;
    while (is_number(first) && !text.empty()) {
        lines += has_content(take_line(text)) ? 1 : 0;
    }
    return lines > 0 && first == phrase(lines);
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
    return words > 2 && strays == 1 && count == phrase(words);
}

}  // namespace

void read(Reader& reader, const Judge& judge, Sink<Numbers>& sink) {
    if (reader.rest().find_first_not_of(phrase(separators, '\n')) == std::string_view::npos) {
        fail_at(reader.peek(), "Found only punctuation, but expected numbers.");
    }

    const Reader start = reader;
    const auto attempt = [&](bool counted, bool may_wrap) -> std::optional<ReadError> {
        reader = start;
        sink.restart();
        try {
            if (counted) {
                reader.note(case_count, reader.line());
            }
            SequenceReader(reader, judge, sink).read_all(may_wrap);
            return std::nullopt;
        } catch (const ReadError& error) {
            return error;
        }
    };

    // A lone count above 0 is no sequence, so the text can be only one of the two unwrapped forms.
    const std::optional<ReadError> error = attempt(starts_with_case_count(start.rest()), false);
    const std::optional<ReadError> when_wrapped = error ? attempt(false, true) : std::nullopt;
    if (error && when_wrapped) {
        // A word that is no number is wrong in every reading, whereas a count may not be.
        const ReadError& surer =
            is_number(when_wrapped->place) || when_wrapped->place.empty() ? *error : *when_wrapped;
        fail_at(surer.place, surer.message);
    }
}

void print(const Numbers& numbers, Writer& writer) {
    writer << static_cast<int>(numbers.values.size());
    for (const std::int64_t value : numbers.values) {
        writer << ' ' << value;
    }
    writer << '\n';
}

Likeness detect(std::string_view start) {
    // The only sequence that is written as one number is the empty one.
    if (std::string_view rest = start; take_filled_line(rest) == "0" && is_all_blank(rest)) {
        return Likeness::structured;
    }

    // Three lines are enough to pass the numbers at the top of another puzzle's input.
    int numbers = 0;
    for (int lines = 0; lines < 3; ++lines) {
        const std::string_view line = take_filled_line(start);
        for (std::size_t offset = 0; offset < line.size(); ++offset) {
            const bool digit_follows = offset + 1 < line.size() && is_digit(line[offset + 1]);
            if (is_digit(line[offset])) {
                numbers += digit_follows ? 0 : 1;
            } else if (!is_one_of(line[offset], separators) &&
                       !(digit_follows && is_one_of(line[offset], "+-"))) {
                return is_sequence_with_typo(line) ? Likeness::structured : Likeness::none;
            }
        }
    }
    return numbers >= 2 ? Likeness::structured : Likeness::faint;
}

}  // namespace jumpboard::jolly_jumpers
