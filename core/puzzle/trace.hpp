// A recorded run of an algorithm: its steps, and where in its header each one was taken.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace jumpboard {

inline constexpr int max_steps_kept = 5000;

struct Variable {
    std::string name;
    std::string value;

    bool operator==(const Variable&) const = default;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("value", self.value);
    }
};

struct FunctionCall {
    std::string function;
    std::vector<Variable> arguments;  ///< as they were passed
    std::optional<int> caller;        ///< an index into `Trace::calls`

    static void fields(auto& self, auto& field) {
        field("function", self.function);
        field("arguments", self.arguments);
        field("caller", self.caller);
    }
};

struct CodePlace {
    int line = 0;  ///< of the method's header, from 1
    int call = 0;  ///< the running one, as an index into `Trace::calls`
    std::vector<Variable> locals;
    std::optional<std::string> returned;  ///< set if the call ends with this step

    static void fields(auto& self, auto& field) {
        field("line", self.line);
        field("call", self.call);
        field("locals", self.locals);
        field("returned", self.returned);
    }
};

template <class Step>
struct Trace {
    std::vector<Step> steps;        ///< at most the first `max_steps_kept`
    std::vector<CodePlace> places;  ///< one for each of `steps`
    std::vector<FunctionCall> calls;
    int total = 0;          ///< the steps taken, kept or not
    bool finished = false;  ///< false if the algorithm was stopped
    std::string answer;     ///< what the watched algorithm found, in the judge's words

    static void fields(auto& self, auto& field) {
        field("steps", self.steps);
        field("places", self.places);
        field("calls", self.calls);
        field("total", self.total);
        field("finished", self.finished);
        field("answer", self.answer);
    }
};

/// A taught method with a known mistake written into its header. See flaws.cmake.
template <class Case, class Step>
struct WrongProgram {
    std::string_view mistake;  ///< its id
    Trace<Step> (*trace)(const Case&);
    int method = 0;
};

}  // namespace jumpboard
