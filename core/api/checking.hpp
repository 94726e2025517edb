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
    std::vector<int> marks;                    ///< one a case, each the number of a Mark
    std::vector<std::optional<Cell>> squares;  ///< of a right answer that need not be ours
    std::vector<Diagnostic> notes;             ///< on the input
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

/// For an output that was saved or pasted: how that was done does not count against it.
Checked check(CheckRequest request);

/// For the output of a program that was just run: it is taken as the judge takes it.
Checked judge(Run request);

}  // namespace jumpboard::api
