// What a reading assumed. Repeats fold into one note, so notes take little memory on any input.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/diagnostic.hpp"

namespace jumpboard {

/// One kind of note: what was found in the text, and how it was read.
struct Assumption {
    enum class Repeats : std::uint8_t { in_places, on_lines };

    std::string_view found;    ///< "Trailing blanks"
    std::string_view assumed;  ///< "ignored"
    Repeats repeats = Repeats::in_places;
    DiagnosticKind kind = DiagnosticKind::form;

    bool operator==(const Assumption&) const = default;
};

/// For something that is counted by the line: "Trailing blanks on 40 lines: ignored."
constexpr Assumption on_lines(std::string_view found, std::string_view assumed) {
    return {found, assumed, Assumption::Repeats::on_lines};
}

/// For a case that the statement does not allow.
constexpr Assumption outside_statement(std::string_view found, std::string_view assumed) {
    return {found, assumed, Assumption::Repeats::in_places, DiagnosticKind::outside};
}

constexpr Assumption past_the_limits(std::string_view found) {
    return outside_statement(found, "solved as usual");
}

struct Note {
    Assumption assumption;
    std::size_t count = 0;
    std::vector<std::string_view> places;  ///< the first few

    /// "Trailing blanks on 40 lines"
    [[nodiscard]] std::string finding() const;

    /// The finding, and what was assumed.
    [[nodiscard]] std::string message() const;
};

class Notes {
public:
    void add(const Assumption& assumption, std::string_view place);

    [[nodiscard]] std::span<const Note> all() const { return notes_; }

    /// How often something outside the statement was met.
    [[nodiscard]] std::size_t times_outside() const { return times_outside_; }

private:
    std::vector<Note> notes_;
    std::size_t times_outside_ = 0;
};

}  // namespace jumpboard
