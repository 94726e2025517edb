// The reader that every puzzle's format uses. It returns views into the text. A view also serves as
// a position, which Source turns into a line and a column.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/ascii.hpp"
#include "text/notes.hpp"

namespace jumpboard {

/// Thrown by a format when a reading makes no sense, and caught where readings are tried.
struct ReadError {
    std::string_view place;
    std::string message;
};

[[noreturn]] void fail_at(std::string_view place, std::string message);

/// Fails with "Found X, but expected Y." at the character that starts at `offset`.
[[noreturn]] void fail_at_character(std::string_view line, std::size_t offset,
                                    std::string_view expected);

/// Where a case stands in the text.
struct Span {
    std::string_view text;
    std::vector<std::string_view> parts;  ///< places that a note on its answer may point at
    std::vector<std::string_view> rows;   ///< the lines of its grid, for an edit in place
    bool judged = true;                   ///< false if reading found it outside the statement
};

/// Copy a reader to look ahead or to try a reading, and assign the copy back to keep it.
class Reader {
public:
    Reader(std::string_view text, Notes notes);

    /// What has not been read yet.
    [[nodiscard]] std::string_view rest() const { return rest_; }

    // For formats in which spaces are data.

    [[nodiscard]] bool at_end() const { return rest_.empty(); }

    std::string_view exact_line() { return take_line(rest_); }

    // For other formats. Blank lines and blanks around a line are skipped, with a note.

    /// The next line that is not blank, or an empty view at the end of the text.
    [[nodiscard]] std::string_view peek() const {
        std::string_view ahead = rest_;
        return take_nonblank_line(ahead);
    }

    /// Reads the line that `peek` shows.
    std::string_view line();

    /// Reads the one blank line that the format has here.
    void blank_line();

    /// Fails unless only blank lines are left. `expected_end` says why the input should end.
    void finish(std::string_view expected_end = "there is no more to read");

    /// Fails where the text stops, for a format that needs more of it.
    [[noreturn]] void fail_at_end(std::string message) const;

    /// Removes the next word from a trimmed `line`, noting anything but one space before it.
    std::string_view word(std::string_view& line);

    /// A whole number that fits 64 bits. `what` names it for errors: "the number of rows".
    std::int64_t integer(std::string_view word, std::string_view what);

    /// A whole number from 0. The input may lie about a count, so never allocate from it.
    std::int64_t count(std::string_view word, std::string_view what);

    /// The number of rows or columns of a grid, within the product's limit.
    int side(std::string_view word, std::string_view what);

    void note(const Assumption& assumption, std::string_view place) {
        notes_.add(assumption, place);
    }

    /// Ends a case. It is not judged if something outside the statement was noted since the
    /// previous case.
    Span end_case(std::string_view text, std::vector<std::string_view> parts = {},
                  std::vector<std::string_view> rows = {});

    /// Says where the number of cases stands, so that an edit can keep it true.
    void mark_case_count(std::string_view place) { case_count_ = place; }
    [[nodiscard]] std::string_view case_count() const { return case_count_; }

    [[nodiscard]] const Notes& notes() const { return notes_; }

private:
    std::string_view text_;
    std::string_view rest_;
    std::string_view case_count_;
    Notes notes_;
    std::size_t times_outside_ = 0;  ///< when the last case ended
};

/// Fails at `place` if a grid would be longer than the product's limit on a side.
void require_side_within_limit(std::uint64_t squares, std::string_view place);

inline constexpr Assumption extra_blank_lines = {"Extra blank lines", "skipped"};
inline constexpr Assumption extra_spacing = {"Tabs or extra spaces", "read as one space"};

}  // namespace jumpboard
