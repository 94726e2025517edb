// The operations that make inputs for finding a program's mistakes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/puzzles.hpp"
#include "api/solving.hpp"
#include "judge/alignment.hpp"
#include "puzzle/generating.hpp"
#include "puzzle/mistake.hpp"

namespace jumpboard::api {

struct GenerateRequest : Named {
    double seed = 0;  ///< a whole number below 2^53, as JavaScript has them
    Kind kind = Kind::random;
    std::optional<Level> level;  ///< asks for a puzzle to play, whatever the kind

    static void fields(auto& self, auto& field) {
        Named::fields(self, field);
        field("seed", self.seed);
        field("kind", self.kind);
        field("level", self.level);
    }
};

/// The kind is part of the seed, so that the four kinds do not draw the same numbers.
Random random_for(double seed, Kind kind);

/// An input that the judge could send. The same request gives the same bytes on every machine.
File generate(const GenerateRequest& request);

struct TrapInput {
    std::string id;
    std::string_view name;
    std::string_view lesson;
    std::string file_name;
    Bytes input;

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("name", self.name);
        field("lesson", self.lesson);
        field("fileName", self.file_name);
        field("input", self.input);
    }
};

struct Traps {
    std::vector<TrapInput> traps;
    std::optional<Bytes> all;  ///< as one input, if a file can hold several cases

    static void fields(auto& self, auto& field) {
        field("traps", self.traps);
        field("all", self.all);
    }
};

struct TrapsRequest : Named {
    std::optional<bool> with_generated;  ///< adds the inputs that naming a mistake needs

    static void fields(auto& self, auto& field) {
        Named::fields(self, field);
        field("withGenerated", self.with_generated);
    }
};

Traps traps(const TrapsRequest& request);

/// A program's output for `Traps::all`; or, where there is no such input, for each trap after a
/// line "== FILE_NAME".
struct GradeRequest : TrapsRequest {
    Bytes output;

    static void fields(auto& self, auto& field) {
        TrapsRequest::fields(self, field);
        field("output", self.output);
    }
};

struct TrapResult {
    Mark mark = Mark::missing;
    int case_index = 0;  ///< in `Traps::all`: the trap's first case at fault
    std::string output;  ///< the program's output for this trap, if it was run alone

    static void fields(auto& self, auto& field) {
        field("mark", self.mark);
        field("caseIndex", self.case_index);
        field("output", self.output);
    }
};

struct Graded {
    std::vector<TrapResult> results;  ///< one a trap; none if the output is not for the traps
    std::optional<Mistake> mistake;   ///< set only if the request has `withGenerated`

    static void fields(auto& self, auto& field) {
        field("results", self.results);
        field("mistake", self.mistake);
    }
};

Graded grade(const GradeRequest& request);

struct DiagnoseRequest : Input {
    std::optional<Bytes> output;               ///< of a run; null if the program did not finish
    std::optional<std::vector<int>> suspects;  ///< as the previous reply gave them

    static void fields(auto& self, auto& field) {
        Input::fields(self, field);
        field("output", self.output);
        field("suspects", self.suspects);
    }
};

struct Diagnosed {
    std::vector<int> suspects;       ///< the wrong solvers that still fit
    std::optional<Mistake> mistake;  ///< set if all the suspects make the same mistake

    static void fields(auto& self, auto& field) {
        field("suspects", self.suspects);
        field("mistake", self.mistake);
    }
};

/// Rules out the known mistakes that would print something else. One run proves little: go through
/// all the inputs of `traps` with `withGenerated`.
Diagnosed diagnose(DiagnoseRequest request);

struct Tamed : File {
    std::optional<std::string_view> unusual;  ///< "a difference above 4,000"

    static void fields(auto& self, auto& field) {
        File::fields(self, field);
        field("unusual", self.unusual);
    }
};

/// Makes an input ordinary: takes out what is legal but what its judge seems never to send, and
/// says what that was.
Tamed tame(Input request);

struct ShrinkRequest : Input {
    int from = 0;

    static void fields(auto& self, auto& field) {
        Input::fields(self, field);
        field("from", self.from);
    }
};

struct Shrunk {
    std::optional<Bytes> input;  ///< null when no variant is left
    int number = 0;

    static void fields(auto& self, auto& field) {
        field("input", self.input);
        field("number", self.number);
    }
};

/// The first simpler legal input whose number is `from` or more.
Shrunk shrink(ShrinkRequest request);

}  // namespace jumpboard::api
