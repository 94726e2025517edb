// The problem package format's usual comparison of an output with an answer, token by token.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "text/diagnostic.hpp"

namespace jumpboard {

struct TokenRules {
    bool case_sensitive = false;
    bool space_change_sensitive = false;
    /// A number is right if it is within either tolerance. With neither, numbers are just text.
    std::optional<double> absolute_tolerance;
    std::optional<double> relative_tolerance;
};

/// Reads flags such as {"float_tolerance", "1e-6"}. Refuses any that the format does not have.
TokenRules read_token_rules(std::span<const std::string> flags);

/// The first place where the output differs from the answer. The cost is linear.
std::optional<Diagnostic> compare_tokens(std::string_view output, std::string_view answer,
                                         const TokenRules& rules);

}  // namespace jumpboard
