// The operations that see an input as a list of cases.
#pragma once

#include <optional>
#include <vector>

#include "api/solving.hpp"
#include "puzzle/puzzle.hpp"

namespace jumpboard::api {

/// The output, and a summary of each case. Each array has one number a case, so that 100,000 cases
/// are cheap to list.
struct Outline : Solved {
    std::vector<int> first_lines;   ///< of the input, from 1
    std::vector<int> last_lines;    ///< of the input
    std::vector<int> output_lines;  ///< where each answer starts, from 1
    std::vector<int> answer_sizes;  ///< in lines
    std::vector<int> judged;        ///< 1, or 0 for a case outside the statement
    std::vector<int> outcome_of;    ///< an index into `outcomes`
    std::vector<Outcome> outcomes;

    static void fields(auto& self, auto& field) {
        Solved::fields(self, field);
        field("firstLines", self.first_lines);
        field("lastLines", self.last_lines);
        field("outputLines", self.output_lines);
        field("answerSizes", self.answer_sizes);
        field("judged", self.judged);
        field("outcomeOf", self.outcome_of);
        field("outcomes", self.outcomes);
    }
};

Outline outline(Input request);

struct CaseRequest : Input {
    int index = 0;
    Focus focus;

    static void fields(auto& self, auto& field) {
        Input::fields(self, field);
        field("index", self.index);
        field("focus", self.focus);
    }
};

struct Inspected {
    Value content;
    Value evidence;

    static void fields(auto& self, auto& field) {
        field("case", self.content);
        field("evidence", self.evidence);
    }
};

Inspected inspect(CaseRequest request);

struct Shown : Inspected {
    int index = 0;

    static void fields(auto& self, auto& field) {
        Inspected::fields(self, field);
        field("index", self.index);
    }
};

/// Where a block of cases starts.
struct Block {
    int first_case = 0;
    int input_line = 0;
    int output_line = 0;

    static void fields(auto& self, auto& field) {
        field("firstCase", self.first_case);
        field("inputLine", self.input_line);
        field("outputLine", self.output_line);
    }
};

/// The arrays cover only the block of 100,000 cases that has the one on show: for millions of short
/// cases, they would be several times the size of the text.
struct View : Outline {
    int case_count = 0;
    int first_case = 0;  ///< the case that the arrays start with
    std::vector<Block> blocks;
    std::optional<Shown> shown;  ///< null if the input has no case

    static void fields(auto& self, auto& field) {
        Outline::fields(self, field);
        field("caseCount", self.case_count);
        field("firstCase", self.first_case);
        field("blocks", self.blocks);
        field("shown", self.shown);
    }
};

/// `outline` and `inspect` together, solving each case once. An index past the end means the last.
View view(CaseRequest request);

struct TraceRequest : Input {
    int index = 0;
    int method = 0;
    std::optional<std::string> mistake;  ///< traces the wrong program with this mistake instead

    static void fields(auto& self, auto& field) {
        Input::fields(self, field);
        field("index", self.index);
        field("method", self.method);
        field("mistake", self.mistake);
    }
};

struct Traced {
    Value trace;

    static void fields(auto& self, auto& field) { field("trace", self.trace); }
};

Traced trace(TraceRequest request);

/// Like JavaScript's splice: removes some cases at an index, and puts others in their place.
struct SpliceRequest : Input {
    int index = 0;
    int remove = 0;
    std::vector<Value> insert;  ///< null stands for the puzzle's `new_case`

    static void fields(auto& self, auto& field) {
        Input::fields(self, field);
        field("index", self.index);
        field("remove", self.remove);
        field("insert", self.insert);
    }
};

/// The new input, in which the other cases and any text around them are as they were. Refuses an
/// edit that would change how other cases read.
File splice(SpliceRequest request);

struct Fix {
    std::string_view label;
    Bytes input;
    bool automatic = false;  ///< whether it is safe to apply without asking the user

    static void fields(auto& self, auto& field) {
        field("label", self.label);
        field("input", self.input);
        field("automatic", self.automatic);
    }
};

struct Suggested {
    std::optional<Fix> fix;

    static void fields(auto& self, auto& field) { field("fix", self.fix); }
};

/// A change that mends a common slip in an input, if it has one.
Suggested suggest(Input request);

/// The same cases in the judge's exact form.
File tidy(Input request);

}  // namespace jumpboard::api
