// Where a solver writes one case's answer.
#pragma once

#include <span>
#include <string_view>

#include "text/reader.hpp"
#include "text/writer.hpp"

namespace jumpboard {

struct AnswerSheet {
    int case_number;  ///< from 1
    Writer& output;
    Reader& reader;
    std::span<const std::string_view> parts;

    /// For what only solving shows to be outside the statement, such as a word that is absent.
    void note(const Assumption& assumption, int part) const {
        reader.note(assumption, parts[part]);
    }
};

}  // namespace jumpboard
