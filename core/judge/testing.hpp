// The terms in which a puzzle supplies its traps, its generator and its shrinker.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "judge/random.hpp"

namespace jumpboard {

/// A few cases that a common mistake gets wrong.
template <class Case>
struct Trap {
    std::string_view name;
    std::string_view lesson;  ///< one sentence
    std::vector<Case> cases;
};

enum class Kind : std::uint8_t {
    small,   ///< understood at a glance
    random,  ///< of middling size, with no aim
    tricky,  ///< aimed at the ways in which solutions go wrong
    max,     ///< at the judge's limits
};

constexpr auto names_of(Kind /*unused*/) {
    return std::array{"small", "random", "tricky", "max"};
}

/// Of a puzzle to play by hand.
enum class Level : std::uint8_t { easy, medium, hard };

constexpr auto names_of(Level /*unused*/) {
    return std::array{"easy", "medium", "hard"};
}

/// Is offered every simpler variant of a case, boldest first, and builds only the one that is
/// wanted. A variant need not be legal: the caller checks that.
template <class Case>
class Variants {
public:
    explicit Variants(int wanted) : wanted_(wanted) {}

    void offer(auto&& build) {
        if (offered_++ == wanted_) {
            chosen_ = build();
        }
    }

    /// Offers `build(first, count)` for the halves of `size` items, the quarters, and so on down to
    /// single items.
    void offer_chunks(int size, auto&& build) {
        for (int count = (size + 1) / 2; count > 0; count = count == 1 ? 0 : (count + 1) / 2) {
            for (int first = 0; first < size; first += count) {
                offer([&] { return build(first, first + count < size ? count : size - first); });
            }
        }
    }

    [[nodiscard]] int offered() const { return offered_; }
    [[nodiscard]] const std::optional<Case>& chosen() const { return chosen_; }

private:
    int wanted_;
    int offered_ = 0;
    std::optional<Case> chosen_;
};

}  // namespace jumpboard
