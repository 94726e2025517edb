#include "puzzles/check-the-check/evidence.hpp"
#include "puzzles/check-the-check/hunting.hpp"

namespace jumpboard::check_the_check {

Review review(const Position& position, const Attempt& attempt) {
    if (!attempt.given.empty()) {
        const std::string_view right = attempt.expected[0];
        const bool right_verdict = attempt.given[0].ends_with(right.substr(right.find(':')));
        if (right_verdict) {
            return {
                "The verdict is right, but not the label: it is \"Game #\" and a number from 1."};
        }
    }
    return {explain(position, {}).summary};
}

}  // namespace jumpboard::check_the_check
