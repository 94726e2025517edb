// From the name and the text in a request to a puzzle and a document.
#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "catalog.hpp"
#include "puzzle/document.hpp"

namespace jumpboard {

/// The puzzle and the judge that an id or an alias stands for.
struct ChosenPuzzle {
    Catalog::Any puzzle;
    int judge = 0;  ///< an index into the puzzle's `judges`

    /// Calls `use(puzzle, judge)` with their own types.
    auto visit(const auto& use) const {
        return std::visit([&]<class P>(P each) { return use(each, P::judges[judge]); }, puzzle);
    }
};

/// Takes an id or an alias, in upper or lower case.
ChosenPuzzle find_puzzle(std::string_view name);

/// Also takes "auto", which detects the puzzle from the source.
ChosenPuzzle find_puzzle(std::string_view name, const Source& source);

/// Reads an input. The document is valid until the next call. The page asks several things about
/// one text, so a call with the same input reuses it.
const Catalog::AnyOf<Document>& open_document(const std::string& name, std::string bytes);

}  // namespace jumpboard
