// The kinds of C++ type that can cross the boundary. A struct joins in by listing its fields
// once, and conversion both ways and its TypeScript type all follow from that list:
//
//     static void fields(auto& self, auto& field) {
//         field("row", self.row);
//     }
//
// An enum joins in with a function `names_of` beside it, and crosses as its name.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

namespace jumpboard {

/// Long lists of numbers cross in one piece, as typed arrays.
template <class T>
concept NumberArray =
    std::same_as<T, std::vector<int>> || std::same_as<T, std::vector<std::int64_t>>;

/// Too wide for a JavaScript number, so it crosses as its digits.
template <class T>
concept WideInteger = std::same_as<T, std::uint64_t>;

template <class T>
concept Sequence = requires(T list) {
    list.push_back(*list.begin());
    list.end();
};

template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;

template <class T>
concept NamedEnum = std::is_enum_v<T> && requires(T value) { names_of(value); };

}  // namespace jumpboard
