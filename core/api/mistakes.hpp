// The operations that teach with the known mistakes.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "api/value.hpp"
#include "puzzle/mistake.hpp"

namespace jumpboard::api {

/// Whether a program with some mistake fails on an input. A mistake may have several forms.
enum class Exposure : std::uint8_t { always, sometimes, never, unknown };

constexpr auto names_of(Exposure /*unused*/) {
    return std::array{"always", "sometimes", "never", "unknown"};
}

struct MistakesRequest {
    std::string puzzle;
    std::optional<Bytes> input;

    static void fields(auto& self, auto& field) {
        field("puzzle", self.puzzle);
        field("input", self.input);
    }
};

struct KnownMistake : Mistake {
    bool in_method = false;            ///< false if it is in the reading or the printing
    std::optional<Exposure> exposure;  ///< null without an input

    static void fields(auto& self, auto& field) {
        Mistake::fields(self, field);
        field("inMethod", self.in_method);
        field("exposure", self.exposure);
    }
};

struct Mistakes {
    std::vector<KnownMistake> mistakes;

    static void fields(auto& self, auto& field) { field("mistakes", self.mistakes); }
};

/// A puzzle's known mistakes; with an input, only those that the judge minds. Refuses an input
/// whose cases are outside the judge's limits.
Mistakes mistakes(MistakesRequest request);

struct ExposeRequest {
    std::string puzzle;
    std::string mistake;  ///< its id

    static void fields(auto& self, auto& field) {
        field("puzzle", self.puzzle);
        field("mistake", self.mistake);
    }
};

struct Exposed {
    Mistake mistake;
    Bytes input;
    std::string right_output;
    std::string wrong_output;

    // Where the wrong program leaves the right one. Without a wrong program, the last step.
    int case_index = 0;
    int method = 0;
    int step = 0;                   ///< of the right program, from 1
    std::optional<int> wrong_step;  ///< of the wrong program; null if `trace` cannot play one

    /// To follow "With this mistake, ". Null unless `inMethod`.
    std::optional<std::string> instead;

    static void fields(auto& self, auto& field) {
        field("mistake", self.mistake);
        field("input", self.input);
        field("rightOutput", self.right_output);
        field("wrongOutput", self.wrong_output);
        field("caseIndex", self.case_index);
        field("method", self.method);
        field("step", self.step);
        field("wrongStep", self.wrong_step);
        field("instead", self.instead);
    }
};

/// An input that shows a mistake, and that no step of the shrinker can make smaller.
Exposed expose(const ExposeRequest& request);

}  // namespace jumpboard::api
