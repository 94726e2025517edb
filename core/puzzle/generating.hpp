// The types in which a puzzle makes cases: traps, random ones, games and simpler variants.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "grid/grid.hpp"
#include "puzzle/random.hpp"

namespace jumpboard {

/// A few cases that a common mistake gets wrong.
template <class Case>
struct Trap {
    std::string id;
    std::string_view name;
    std::string_view lesson;  ///< one sentence
    std::vector<Case> cases;
};

/// A trap's cases, for a type of case that has one member.
template <class Case, class Member>
std::vector<Case> cases_of(std::initializer_list<Member> members) {
    std::vector<Case> cases;
    for (const Member& member : members) {
        cases.push_back({member});
    }
    return cases;
}

enum class Kind : std::uint8_t {
    small,   ///< understood at a glance
    random,  ///< of middling size, with no aim
    tricky,  ///< aimed at the ways in which solutions go wrong
    max,     ///< at the judge's limits
};

constexpr auto names_of(Kind /*unused*/) {
    return std::array{"small", "random", "tricky", "max"};
}

/// The difficulty of a puzzle to play by hand.
enum class Level : std::uint8_t { easy, medium, hard };

constexpr auto names_of(Level /*unused*/) {
    return std::array{"easy", "medium", "hard"};
}

/// Bounds checks go wrong at the rim, so each coordinate is put there `rim_percent` times in 100.
inline Cell random_cell(Random& random, Bounds grid, int rim_percent) {
    const auto coordinate = [&](int size) {
        return random.chance(rim_percent) ? (size - 1) * random.below(2) : random.below(size);
    };
    const int row = coordinate(grid.rows());
    return {row, coordinate(grid.columns())};
}

/// A shrinker offers every simpler variant of a case to this, the biggest cuts first. A variant
/// need not be legal: `accept` checks that.
template <class Case>
class Variants {
public:
    /// Builds variants from number `first` on, until one is accepted or `tries` have been built.
    Variants(int first, int tries, std::function<bool(const Case&)> accept)
        : first_(std::max(first, 0)), tries_(tries), accept_(std::move(accept)) {}

    void offer(auto&& build) {
        if (!accepted_ && number_ - first_ < tries_) {
            accepted_ = number_ >= first_ && accept_(build());
            number_ += accepted_ ? 0 : 1;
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

    /// Offers `build(first, count)` for the last `most` of `size` items and for the first, then for
    /// half as many, and so on.
    void offer_ends(int size, int most, auto&& build) {
        for (int count = most; count > 0; count /= 2) {
            offer([&] { return build(size - count, count); });
            offer([&] { return build(0, count); });
        }
    }

    [[nodiscard]] bool accepted() const { return accepted_; }

    /// The number of the accepted variant; if there is none, how many were passed over.
    [[nodiscard]] int number() const { return number_; }

private:
    int first_;
    int tries_;
    std::function<bool(const Case&)> accept_;
    int number_ = 0;
    bool accepted_ = false;
};

}  // namespace jumpboard
