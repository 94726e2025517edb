// Lays each line over the pangram. The first that fits gives the whole key, since the pangram
// holds every letter. Time: O(length of the message).
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include "puzzles/crypt-kicker/puzzle.hpp"

namespace jumpboard::crypt_kicker {

/// Whether a line has the pangram's length, with letters and spaces in the same places.
inline bool has_pangram_shape(std::string_view line) {
    return std::ranges::equal(line, pangram, [](char cipher, char plain) {
        return plain == ' ' ? cipher == ' ' : is_letter(cipher);
    });
}

/// Pairs each letter of such a line with the pangram's. Returns the column where a pair clashes
/// with an earlier one, if one does.
inline std::optional<int> grow_key(Key& key, std::string_view line, int index, Watcher watch) {
    for (int column = 0; column < std::ssize(line); ++column) {
        const char plain = pangram[column];
        if (plain == ' ') {
            continue;
        }
        const bool known = key.cipher_of(plain) != Key::unknown;
        if (!key.pair(to_lower(line[column]), plain)) {
            watch({Event::clash, index, column});
            return column;
        }
        watch({known ? Event::same_pair : Event::new_pair, index, column});
    }
    return std::nullopt;
}

inline std::optional<Key> key_from(std::string_view line, int index = 0, Watcher watch = {}) {
    if (!has_pangram_shape(line)) {
        watch({Event::wrong_shape, index});
        return std::nullopt;
    }
    watch({Event::candidate, index});
    Key key;
    if (grow_key(key, line, index, watch)) {
        return std::nullopt;
    }
    watch({Event::complete, index});
    return key;
}

inline std::optional<FoundKey> Puzzle::solve(const Message& message, Watcher watch) {
    const Strings& lines = message.lines;
    for (int index = 0; index < std::ssize(lines); ++index) {
        if (const std::optional<Key> key = key_from(lines[index], index, watch)) {
            return FoundKey{*key, index};
        }
    }

    // The statement is silent on a pangram with spaces around it, so that is the last resort.
    for (int index = 0; index < std::ssize(lines); ++index) {
        const std::string_view trimmed = trim(lines[index]);
        if (trimmed.size() < lines[index].size() && has_pangram_shape(trimmed)) {
            if (const std::optional<Key> key = key_from(trimmed, index, watch)) {
                return FoundKey{*key, index, false};
            }
        }
    }
    watch({Event::no_solution});
    return std::nullopt;
}

}  // namespace jumpboard::crypt_kicker
