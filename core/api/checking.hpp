// The operations that judge a user's output.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/solving.hpp"
#include "judge/checker.hpp"

namespace jumpboard::api {

struct Run : Input {
    Bytes output;

    static void fields(auto& self, auto& field) {
        Input::fields(self, field);
        field("output", self.output);
    }
};

struct CheckRequest : Run {
    std::optional<int> index;  ///< the case to explain; by default the first at fault

    static void fields(auto& self, auto& field) {
        Run::fields(self, field);
        field("index", self.index);
    }
};

struct Checked {
    Verdict verdict = Verdict::not_judged;
    std::string summary;
    std::optional<int> first_at_fault;
    std::optional<Fault> fault;
    std::vector<int> marks;  ///< one a case, each the number of a Mark
    /// The user's own, if right, where several answers are.
    std::vector<std::optional<Cell>> squares;
    std::vector<Diagnostic> notes;  ///< on the input
    std::vector<Diagnostic> output_notes;

    static void fields(auto& self, auto& field) {
        field("verdict", self.verdict);
        field("summary", self.summary);
        field("firstAtFault", self.first_at_fault);
        field("fault", self.fault);
        field("marks", self.marks);
        field("squares", self.squares);
        field("notes", self.notes);
        field("outputNotes", self.output_notes);
    }
};

/// Checks an output that was saved or pasted. Its encoding and a lost final line break are
/// forgiven.
Checked check(CheckRequest request);

/// Checks the output of a program that was just run, as strictly as the judge does.
Checked judge(Run request);

}  // namespace jumpboard::api
