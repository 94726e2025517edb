// A sequence, and the size of a jump within it.
#pragma once

#include <cstdint>
#include <vector>

namespace jumpboard::jolly_jumpers {

struct Numbers {
    std::vector<std::int64_t> values;

    bool operator==(const Numbers&) const = default;

    static void fields(auto& self, auto& field) { field("values", self.values); }
};

/// |a - b|. It is unsigned because two signed 64-bit numbers can be 2^64 - 1 apart.
constexpr std::uint64_t difference(std::int64_t a, std::int64_t b) {
    const std::uint64_t gap = static_cast<std::uint64_t>(a) - static_cast<std::uint64_t>(b);
    return a < b ? 0 - gap : gap;
}

}  // namespace jumpboard::jolly_jumpers
