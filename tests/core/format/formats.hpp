// Short ways to use a format in tests.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "api/formats.hpp"
#include "support.hpp"

namespace jumpboard::test {

using Catch::Matchers::EndsWith;

using Numbers = std::vector<long long>;

/// Empty for a legal input. Otherwise "LINE:COLUMN: message", after "format " if that is at fault.
inline std::string fault_in(const std::string& format, const std::string& input) {
    try {
        const auto [fault] = api::validate_input({format, {input}});
        return fault ? located(*fault) : "";
    } catch (const Refusal& refusal) {
        return "format " + located(refusal.error);
    }
}

inline std::string generated(const std::string& format, int seed, Kind kind) {
    return api::generate_input({format, static_cast<double>(seed), kind}).input.data;
}

/// Ninety inputs that are not large.
inline std::vector<std::string> inputs_of(const std::string& format) {
    std::vector<std::string> inputs;
    inputs.reserve(90);
    for (int seed = 0; seed < 90; ++seed) {
        inputs.push_back(generated(format, seed, static_cast<Kind>(seed % 3)));
    }
    return inputs;
}

inline Numbers numbers_in(const std::string& text) {
    std::istringstream stream(text);
    Numbers numbers;
    for (long long number = 0; stream >> number;) {
        numbers.push_back(number);
    }
    return numbers;
}

}  // namespace jumpboard::test
