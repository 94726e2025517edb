// The user's file as plain text, and the way back from that text to the user's lines and columns.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/diagnostic.hpp"
#include "text/notes.hpp"

namespace jumpboard {

/// Refuses a file that is too large or is no text at all.
void require_text_file(std::string_view bytes);

/// New text for one place, which is a view into the text.
struct Patch {
    std::string_view place;
    std::string text;
};

/// `patches` are places in `text`, in order.
std::string patched(std::string_view text, std::span<const Patch> patches);

/// A file in the judge's form is not copied, and any other is copied once. No table of positions is
/// kept: lines and columns are found by walking the text again, and only for notes and errors.
class Source {
public:
    explicit Source(std::string bytes);

    // Notes point into the source's own strings.
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    /// The file as it was given.
    [[nodiscard]] std::string_view bytes() const { return bytes_; }

    /// UTF-8 with "\n" line ends and no look-alike characters, line for line the user's text.
    [[nodiscard]] std::string_view text() const { return text_; }

    /// What was assumed on the way to `text()`.
    [[nodiscard]] const Notes& notes() const { return notes_; }

    /// The notes with their positions, in the order of the text.
    [[nodiscard]] std::vector<Diagnostic> report(const Notes& notes) const;

    /// The note that comes first in the text. There must be at least one.
    [[nodiscard]] const Note& first_of(const Notes& notes) const;

    /// An error at some places, which are views into `text()`.
    [[nodiscard]] Diagnostic error_at(std::span<const std::string_view> places,
                                      std::string message) const;

    /// The user's own text, as UTF-8, with places in `text()` replaced. New lines get the file's
    /// own line ends.
    [[nodiscard]] std::string edited(std::vector<Patch> patches) const;

private:
    void decode();
    void replace_lookalikes();
    [[nodiscard]] std::vector<Spot> locate(std::span<const std::string_view> places) const;

    std::string bytes_;
    std::string decoded_;
    std::string replaced_;
    std::string_view original_;  ///< the user's characters, in UTF-8
    std::string_view text_;
    Notes notes_;
};

}  // namespace jumpboard
