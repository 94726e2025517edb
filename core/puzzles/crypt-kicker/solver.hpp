// Lays each line over the pangram. The first that fits gives the whole key, since the pangram
// holds every letter. Time: O(length of the message).
#pragma once

#include <algorithm>
#include <optional>
#include <string>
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
template <class Watcher = Unwatched>
std::optional<int> grow_key(Key& key, std::string_view line, int index, Watcher watch = {}) {
    const auto call = watch.call({{"line", line}});
    const auto growing = watch.show({{"key", key}});
    for (int i = 0; i < std::ssize(line); ++i) {
        const char cipher = to_lower(line[i]);
        const char plain = pangram[i];
        if (plain == ' ') {
            continue;
        }
        const auto locals = watch.show({{"i", i}, {"cipher", cipher}, {"plain", plain}});
        if (key.plain_of(cipher) == plain) {
            watch.before({Event::same_pair, index, i});
            continue;
        }
        if (key.is_decided(cipher) || key.is_taken(plain)) {
            watch.returns(i, {Event::clash, index, i});
            return i;
        }
        key.pair(cipher, plain);
        watch.after({Event::new_pair, index, i});
    }
    watch.returns(std::nullopt, {Event::paired, index});
    return std::nullopt;
}

template <class Watcher = Unwatched>
std::optional<Key> key_from(std::string_view line, int index = 0, Watcher watch = {}) {
    const auto call = watch.call({{"line", line}});
    if (!has_pangram_shape(line)) {
        watch.returns(std::nullopt, {Event::wrong_shape, index});
        return std::nullopt;
    }
    Key key;
    const auto local = watch.show({{"key", key}});
    watch.before({Event::candidate, index});
    if (grow_key(key, line, index, watch)) {
        watch.returns(std::nullopt, {Event::dropped, index});
        return std::nullopt;
    }
    watch.returns(key, {Event::complete, index});
    return key;
}

std::optional<FoundKey> find_key(const Strings& lines, auto watch) {
    const auto call = watch.call({});
    for (int index = 0; index < std::ssize(lines); ++index) {
        const auto local = watch.show({{"index", index}});
        watch.before({Event::try_line, index});
        if (const auto key = key_from(lines[index], index, watch)) {
            watch.returns(*key, {Event::found, index});
            return FoundKey{*key, index};
        }
    }

    watch.returns(std::nullopt, {Event::no_solution});
    return std::nullopt;
}

std::string decipher(const Key& key, std::string line, int index, auto watch) {
    const auto call = watch.call({{"key", key}, {"line", line}});
    for (int i = 0; i < std::ssize(line); ++i) {
        const auto locals = watch.show({{"i", i}, {"line[i]", line[i]}});
        line[i] = key.decipher(line[i]);
        watch.after({Event::looked_up, index, i});
    }
    watch.returns(line, {Event::deciphered, index});
    return line;
}

}  // namespace jumpboard::crypt_kicker
