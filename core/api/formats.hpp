// The operations on the input format of any problem. An error's place is in the format.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/hunting.hpp"
#include "format/figures.hpp"

namespace jumpboard::api {

struct Samples {
    std::vector<Bytes> samples;

    static void fields(auto& self, auto& field) { field("samples", self.samples); }
};

struct Guessed {
    std::string format;

    static void fields(auto& self, auto& field) { field("format", self.format); }
};

/// The format reads every sample, and stays near what they show.
Guessed guess_format(const Samples& request);

struct GenerateInputRequest {
    std::string format;
    double seed = 0;
    Kind kind = Kind::random;
    std::vector<Bytes> samples;  ///< some inputs are these, with a few changes
    std::string source;          ///< of a solution, whose texts and numbers are tried as values

    static void fields(auto& self, auto& field) {
        field("format", self.format);
        field("seed", self.seed);
        field("kind", self.kind);
        field("samples", self.samples);
        field("source", self.source);
    }
};

File generate_input(const GenerateInputRequest& request);

struct FormattedInput {
    std::string format;
    Bytes input;

    static void fields(auto& self, auto& field) {
        field("format", self.format);
        field("input", self.input);
    }
};

struct Validated {
    std::optional<Diagnostic> fault;  ///< with its place in the input

    static void fields(auto& self, auto& field) { field("fault", self.fault); }
};

Validated validate_input(const FormattedInput& request);

struct ShrinkInputRequest : FormattedInput {
    int from = 0;

    static void fields(auto& self, auto& field) {
        FormattedInput::fields(self, field);
        field("from", self.from);
    }
};

/// The first simpler legal input whose number is `from` or more. An illegal input has none.
Shrunk shrink_input(const ShrinkInputRequest& request);

struct Drawn {
    std::vector<format::Figure> figures;

    static void fields(auto& self, auto& field) { field("figures", self.figures); }
};

Drawn draw_input(const FormattedInput& request);

}  // namespace jumpboard::api
