// The operations that judge a user's output.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/solving.hpp"
#include "judge/checker.hpp"

namespace jumpboard::api {

struct CheckRequest : Input {
    Bytes output;
    std::optional<int> index;  ///< the case to explain; by default the first at fault

    static void fields(auto& self, auto& field) {
        Input::fields(self, field);
        field("output", self.output);
        field("index", self.index);
    }
};

struct Checked {
    Verdict verdict = Verdict::not_judged;
    std::string summary;
    std::optional<int> first_at_fault;
    std::optional<Fault> fault;
    std::vector<int> marks;                    ///< one a case, each the number of a Mark
    std::vector<std::optional<Cell>> squares;  ///< of a right answer that need not be ours
    std::vector<Diagnostic> notes;             ///< on the input

    static void fields(auto& self, auto& field) {
        field("verdict", self.verdict);
        field("summary", self.summary);
        field("firstAtFault", self.first_at_fault);
        field("fault", self.fault);
        field("marks", self.marks);
        field("squares", self.squares);
        field("notes", self.notes);
    }
};

Checked check(CheckRequest request);

}  // namespace jumpboard::api
