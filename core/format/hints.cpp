#include "format/hints.hpp"

#include <algorithm>

#include "text/ascii.hpp"

namespace jumpboard::format {
namespace {

/// A longer sample is slow to change, and is no small counterexample either.
constexpr std::size_t max_sample_bytes = 5000;
constexpr std::size_t max_hint_length = 40;

void add_literals(std::string_view line, Hints& hints) {
    while (!line.empty()) {
        const char first = line[0];
        std::size_t length = 1;
        if (first == '"' || first == '\'') {
            length = std::min(line.size(), line.find(first, 1)) + 1;
            const std::string_view text = line.substr(1, length - 2);
            // One with "%" or "\" is for printf.
            if (!text.empty() && text.size() <= max_hint_length && !contains(text, "%") &&
                !contains(text, "\\")) {
                hints.words.emplace_back(text);
            }
        } else if (is_digit(first)) {
            length = leading_run(line, is_digit).size();
            if (length > 1 && length <= max_hint_length) {
                hints.numbers.push_back(Integer::parse(line.substr(0, length)));
            }
        }
        line.remove_prefix(std::min(length, line.size()));
    }
}

}  // namespace

Hints hints_from(std::vector<std::string> samples, std::string_view source) {
    Hints hints;
    while (!source.empty()) {
        add_literals(take_line(source), hints);
    }
    std::ranges::sort(hints.words);
    hints.words.erase(std::ranges::unique(hints.words).begin(), hints.words.end());
    std::erase_if(samples, [](const std::string& text) { return text.size() > max_sample_bytes; });
    hints.samples = std::move(samples);
    return hints;
}

}  // namespace jumpboard::format
