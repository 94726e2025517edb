// The operation that compares an output with an answer, and knows no problem.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/value.hpp"
#include "judge/tokens.hpp"

namespace jumpboard::api {

struct CompareRequest {
    Bytes output;
    Bytes answer;
    std::vector<std::string> flags;  ///< as a problem package has them

    static void fields(auto& self, auto& field) {
        field("output", self.output);
        field("answer", self.answer);
        field("flags", self.flags);
    }
};

struct Compared {
    std::optional<Diagnostic> fault;  ///< with its place in the output

    static void fields(auto& self, auto& field) { field("fault", self.fault); }
};

inline Compared compare_outputs(const CompareRequest& request) {
    return {
        compare_tokens(request.output.data, request.answer.data, read_token_rules(request.flags))};
}

}  // namespace jumpboard::api
