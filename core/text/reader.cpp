#include "text/reader.hpp"

#include <charconv>
#include <utility>

#include "text/diagnostic.hpp"
#include "text/sentence.hpp"
#include "text/unicode.hpp"

namespace jumpboard {
namespace {

constexpr Assumption indents = on_lines("Indents", "ignored");
constexpr Assumption trailing_blanks = on_lines("Trailing blanks", "ignored");
constexpr Assumption missing_blank_line = {"A missing blank line", "assumed before this line"};
constexpr Assumption padded_numbers = {"A number with a needless sign or zero", "read as usual"};

}  // namespace

void fail_at(std::string_view place, std::string message) {
    throw ReadError{place, std::move(message)};
}

void fail_at_character(std::string_view line, std::size_t offset, std::string_view expected) {
    const std::string_view found = character_at(line, offset);
    fail_at(found, concat("Found ", describe_character(found), ", but expected ", expected, '.'));
}

void require_side_within_limit(std::uint64_t squares, std::string_view place) {
    if (squares > max_squares_a_side) {
        fail_at(place, concat("A side of ", squares, " squares is more than the ",
                              max_squares_a_side, " that Jumpboard reads."));
    }
}

Reader::Reader(std::string_view text, Notes notes)
    : text_(text), rest_(text), notes_(std::move(notes)) {}

std::string_view Reader::line() {
    while (!at_end()) {
        const std::string_view exact = exact_line();
        const std::string_view trimmed = trim(exact);
        if (trimmed.empty()) {
            note(extra_blank_lines, exact);
            continue;
        }
        if (trimmed.begin() != exact.begin()) {
            note(indents, {exact.begin(), trimmed.begin()});
        }
        if (trimmed.end() != exact.end()) {
            note(trailing_blanks, {trimmed.end(), exact.end()});
        }
        return trimmed;
    }
    return rest_;
}

void Reader::blank_line() {
    if (at_end()) {
        return;
    }
    std::string_view after = rest_;
    const std::string_view exact = take_line(after);
    if (!is_blank(exact)) {
        note(missing_blank_line, exact.substr(0, 0));
        return;
    }
    if (!exact.empty()) {
        note(trailing_blanks, exact);
    }
    rest_ = after;
}

void Reader::finish(std::string_view expected_end) {
    const std::string_view extra = line();
    if (!extra.empty()) {
        fail_at(extra, concat("Found ", quoted(extra),
                              ", but expected the end of the input: ", expected_end, '.'));
    }
}

void Reader::fail_at_end(std::string message) const {
    // npos + 1 is 0, which is right for a text of blanks.
    const std::size_t filled = text_.find_last_not_of(" \t\n") + 1;
    fail_at(text_.substr(filled, 0), std::move(message));
}

Span Reader::end_case(std::string_view text, std::vector<std::string_view> parts,
                      std::vector<std::string_view> rows) {
    const std::size_t before = std::exchange(times_outside_, notes_.times_outside());
    return {text, std::move(parts), std::move(rows), before == times_outside_};
}

std::string_view Reader::word(std::string_view& line) {
    const std::string_view before = line;
    const std::string_view found = take_word(line);
    const std::string_view gap(before.begin(), found.begin());
    if (!gap.empty() && gap != " ") {
        note(extra_spacing, gap);
    }
    return found;
}

std::int64_t Reader::integer(std::string_view word, std::string_view what) {
    if (word.empty()) {
        fail_at(word, concat("The line ends here, but expected ", what, '.'));
    }

    const std::size_t sign_size = is_one_of(word.front(), "+-") && word.size() > 1 ? 1 : 0;
    for (std::size_t offset = sign_size; offset < word.size(); ++offset) {
        if (!is_digit(word[offset])) {
            fail_at_character(word, offset, concat(what, ", in digits"));
        }
    }

    const std::string_view number = word.substr(word.front() == '+' ? 1 : 0);
    std::int64_t value = 0;
    if (std::from_chars(number.data(), number.data() + number.size(), value).ec != std::errc()) {
        fail_at(word, concat("Found ", quoted(word), ", but expected a number that fits 64 bits."));
    }
    if (word.front() == '+' || (word[sign_size] == '0' && word.size() > 1)) {
        note(padded_numbers, word);
    }
    return value;
}

std::int64_t Reader::count(std::string_view word, std::string_view what) {
    const std::int64_t value = integer(word, what);
    if (value < 0) {
        fail_at(word, concat("Found ", value, ", but ", what, " cannot be negative."));
    }
    return value;
}

int Reader::side(std::string_view word, std::string_view what) {
    const std::int64_t value = count(word, what);
    if (value == 0) {
        fail_at(word, concat("Found 0, but ", what, " must be at least 1."));
    }
    require_side_within_limit(static_cast<std::uint64_t>(value), word);
    return static_cast<int>(value);
}

}  // namespace jumpboard
