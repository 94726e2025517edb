// Lists of lines or words.
#pragma once

#include <string>
#include <vector>

namespace jumpboard {

using Strings = std::vector<std::string>;

/// A copy with `count` items from `first` on taken out, and `inserted` put in their place.
template <class Item>
std::vector<Item> spliced(std::vector<Item> items, int first, int count,
                          const std::vector<Item>& inserted = {}) {
    const auto gap = items.erase(items.begin() + first, items.begin() + first + count);
    items.insert(gap, inserted.begin(), inserted.end());
    return items;
}

}  // namespace jumpboard
