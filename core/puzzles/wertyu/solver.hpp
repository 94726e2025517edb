// Build a table of what lies to the left of each key. Then each character costs one look-up.
// Time: O(length of the line).
#pragma once

#include <array>
#include <string>

#include "puzzles/wertyu/puzzle.hpp"

namespace jumpboard::wertyu {

/// By character. It holds 0 where there is no key to the left.
using Table = std::array<char, 256>;

constexpr unsigned char byte_of(char character) {
    return static_cast<unsigned char>(character);
}

constexpr Table build_table(auto watch) {
    const auto call = watch.call({});
    Table table{};
    for (int row = 0; row < std::ssize(key_rows); ++row) {
        const std::string_view keys = key_rows[row];
        for (int i = 1; i < std::ssize(keys); ++i) {
            const auto locals = watch.show({{"keys", keys}, {"i", i}, {"table", table}});
            table[byte_of(keys[i])] = keys[i - 1];
            watch.after({Event::stored, {row, i}});
        }
    }
    watch.returns(table, {Event::built});
    return table;
}

std::string decode(std::string line, auto watch) {
    const auto call = watch.call({{"line", line}});
    watch.before({Event::build});
    const Table table = build_table(watch);

    for (int i = 0; i < std::ssize(line); ++i) {
        const char struck = line[i];
        const char left = table[byte_of(struck)];
        const auto locals = watch.show({{"i", i}, {"struck", struck}, {"left", left}});
        if (left == 0) {
            watch.before({Event::unchanged, {}, i});
            continue;
        }
        line[i] = left;
        watch.after({Event::shifted, {}, i});
    }
    watch.returns(line, {Event::done});
    return line;
}

}  // namespace jumpboard::wertyu
