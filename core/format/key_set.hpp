// A set of short texts in two flat arrays. A standard set allocates each one apart, and takes half
// as long again for each key once a million of them no longer fit the processor's cache.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace jumpboard::format {

class KeySet {
public:
    [[nodiscard]] bool contains(std::string_view key) const {
        return slots_[place_of(key, hash_of(key))].hash != 0;
    }

    /// Gives false if the key was there already.
    bool insert(std::string_view key) {
        const std::uint32_t hash = hash_of(key);
        Slot& slot = slots_[place_of(key, hash)];
        if (slot.hash != 0) {
            return false;
        }
        slot = {hash, static_cast<std::uint32_t>(keys_.size()),
                static_cast<std::uint32_t>(key.size())};
        keys_ += key;
        if (2 * ++count_ > slots_.size()) {
            grow();
        }
        return true;
    }

private:
    struct Slot {
        std::uint32_t hash = 0;  ///< 0 while it is free
        std::uint32_t start = 0;
        std::uint32_t length = 0;
    };

    static std::uint32_t hash_of(std::string_view key) {
        return static_cast<std::uint32_t>(std::hash<std::string_view>()(key)) | 1U << 31U;
    }

    [[nodiscard]] std::string_view key_in(const Slot& slot) const {
        return std::string_view(keys_).substr(slot.start, slot.length);
    }

    /// The key's slot, or else the free one where it belongs.
    [[nodiscard]] std::size_t place_of(std::string_view key, std::uint32_t hash) const {
        for (std::size_t place = hash;; ++place) {
            place &= slots_.size() - 1;
            const Slot& slot = slots_[place];
            if (slot.hash == 0 || (slot.hash == hash && key_in(slot) == key)) {
                return place;
            }
        }
    }

    void grow() {
        const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
        for (const Slot& slot : old) {
            if (slot.hash != 0) {
                slots_[place_of(key_in(slot), slot.hash)] = slot;
            }
        }
    }

    std::vector<Slot> slots_ = std::vector<Slot>(16);  ///< always a power of two
    std::string keys_;
    std::size_t count_ = 0;
};

}  // namespace jumpboard::format
