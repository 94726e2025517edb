// Short ways to ask the core for things in tests.
#pragma once

#include <catch2/catch.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "api/solving.hpp"
#include "grid/grid.hpp"
#include "puzzle/puzzle.hpp"
#include "text/sentence.hpp"

namespace jumpboard::test {

using Catch::Matchers::Contains;
using Catch::Matchers::StartsWith;

inline api::Input input(std::string_view puzzle, std::string_view text) {
    return {std::string(puzzle), {std::string(text)}};
}

inline std::string located(const Diagnostic& diagnostic) {
    return concat(diagnostic.line, ':', diagnostic.column, ": ", diagnostic.message);
}

/// The output, or "LINE:COLUMN: message" for an error.
inline std::string solve(std::string_view puzzle, std::string_view text, bool strict = false) {
    try {
        return api::solve({input(puzzle, text), strict}).output.data;
    } catch (const Refusal& refusal) {
        return located(refusal.error);
    }
}

/// One note a line, as "LINE:COLUMN: message".
inline std::string notes(std::string_view puzzle, std::string_view text) {
    std::string lines;
    for (const Diagnostic& note : api::solve({input(puzzle, text)}).notes) {
        lines += located(note) + '\n';
    }
    return lines;
}

template <class P>
auto evidence_for(const typename P::Case& given, Focus focus = {}) {
    return P::explain(given, P::solve(given), focus);
}

/// The message with which `action` is refused; empty if it is not.
std::string refusal_of(auto&& action) {
    try {
        action();
    } catch (const Refusal& refusal) {
        return refusal.error.message;
    }
    return {};
}

using Rows = std::vector<std::string>;

inline Grid<char> grid_of(const Rows& rows) {
    Grid<char> grid;
    grid.reset(static_cast<int>(rows.front().size()));
    for (const std::string& row : rows) {
        grid.add_row(row);
    }
    return grid;
}

inline std::string lines_of(const Rows& rows) {
    std::string text;
    for (const std::string& row : rows) {
        text += row + '\n';
    }
    return text;
}

}  // namespace jumpboard::test
