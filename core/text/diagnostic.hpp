// Notes and errors, as the user gets them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace jumpboard {

// The product's own limits, far above any judge's. An input past them is refused.
inline constexpr std::size_t max_input_bytes = std::size_t{64} * 1024 * 1024;
inline constexpr int max_squares_a_side = 4096;

/// A stretch of one line of the user's own text. Counts from 1, in characters.
struct Spot {
    int line = 1;
    int column = 1;
    int length = 0;

    bool operator==(const Spot&) const = default;

    static void fields(auto& self, auto& field) {
        field("line", self.line);
        field("column", self.column);
        field("length", self.length);
    }
};

enum class DiagnosticKind : std::uint8_t {
    form,        ///< a note: not how the judge writes it, but the same case
    outside,     ///< a note: a case that the statement does not allow, answered but not judged
    unreadable,  ///< an error: no single reading makes sense
    empty,       ///< an error: there is nothing to read
    usage,       ///< an error in the request rather than in the text
};

constexpr auto names_of(DiagnosticKind /*unused*/) {
    return std::array{"form", "outside", "unreadable", "empty", "usage"};
}

struct Diagnostic {
    DiagnosticKind kind = DiagnosticKind::usage;
    std::string message;
    int line = 1;
    int column = 1;
    std::vector<Spot> spots;  ///< what to underline; a repeated note keeps only its first places

    static void fields(auto& self, auto& field) {
        field("kind", self.kind);
        field("message", self.message);
        field("line", self.line);
        field("column", self.column);
        field("spots", self.spots);
    }
};

/// Thrown to give up on a request. `call` turns it into a value, so it never leaves the core.
struct Refusal {
    Diagnostic error;
};

[[noreturn]] inline void refuse(std::string message, DiagnosticKind kind = DiagnosticKind::usage) {
    throw Refusal{{.kind = kind, .message = std::move(message)}};
}

[[noreturn]] inline void refuse_empty_input() {
    refuse("The input is empty. Give it the text that the judge would send.",
           DiagnosticKind::empty);
}

}  // namespace jumpboard
