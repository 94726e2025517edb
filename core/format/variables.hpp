// The values that a format's names have at one point of an input.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "format/value.hpp"

namespace jumpboard::format {

/// Which of a name's values is meant.
struct Subscript {
    /// For the usual case, a small whole number. The name by itself is at 0, and item 0 at 1.
    std::size_t slot = 0;
    std::string key;  ///< for any other index, or for several

    auto operator<=>(const Subscript&) const = default;
};

/// All the values of one name.
class Variable {
public:
    [[nodiscard]] Value get(const Subscript& subscript) const {
        if (subscript.key.empty() && subscript.slot < slots_.size()) {
            return slots_[subscript.slot];
        }
        const auto found = others_.find(subscript);
        return found == others_.end() ? Value() : found->second;
    }

    Value& operator[](const Subscript& subscript) {
        const bool is_slot = subscript.key.empty();
        // Slots grow only by a little at a time, so that a[10^9] takes no more room than a[0].
        while (is_slot && subscript.slot >= slots_.size() && subscript.slot < slots_.size() + 3) {
            const auto scattered = others_.extract({slots_.size()});
            slots_.push_back(scattered ? std::move(scattered.mapped()) : Value());
        }
        return is_slot && subscript.slot < slots_.size() ? slots_[subscript.slot]
                                                         : others_[subscript];
    }

    /// Those that have a value.
    [[nodiscard]] std::vector<Subscript> items() const {
        std::vector<Subscript> found;
        for (std::size_t slot = 1; slot < slots_.size(); ++slot) {
            found.push_back({slot});
        }
        for (const auto& [subscript, value] : others_) {
            found.push_back(subscript);
        }
        std::erase_if(found, [this](const Subscript& each) { return !get(each).is_known(); });
        return found;
    }

private:
    std::vector<Value> slots_;
    std::map<Subscript, Value> others_;
};

}  // namespace jumpboard::format
