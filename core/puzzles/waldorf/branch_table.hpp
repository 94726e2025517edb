// A hash table from a node and a letter to a child. It is one flat array, since the search looks
// into it for most letters of the grid, and std::unordered_map would miss the cache twice each
// time.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace jumpboard::waldorf {

class BranchTable {
public:
    /// 0 if there is none.
    [[nodiscard]] int find(std::uint32_t key) const { return slots_[place_of(key)].child; }

    void add(std::uint32_t key, int child) {
        if (2 * ++count_ > slots_.size()) {
            grow();
        }
        slots_[place_of(key)] = {key, child};
    }

private:
    struct Slot {
        std::uint32_t key = 0;
        int child = 0;
    };

    /// The slot that has the key, or else the empty one where it would go.
    [[nodiscard]] std::size_t place_of(std::uint32_t key) const {
        constexpr std::uint32_t golden_ratio = 0x9e3779b9;
        std::size_t place = (key * golden_ratio) >> shift_;
        while (slots_[place].child != 0 && slots_[place].key != key) {
            place = (place + 1) & (slots_.size() - 1);
        }
        return place;
    }

    void grow() {
        const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
        --shift_;
        for (const Slot& slot : old) {
            if (slot.child != 0) {
                slots_[place_of(slot.key)] = slot;
            }
        }
    }

    std::vector<Slot> slots_ = std::vector<Slot>(16);
    unsigned shift_ = 28;  ///< leaves as many bits of a hash as the slots need
    std::size_t count_ = 0;
};

}  // namespace jumpboard::waldorf
