// Lays each line over the pangram. The first that fits gives the whole key, since the pangram
// holds every letter. Time: O(length of the message).
#pragma once

#include <optional>
#include <string_view>

#include "judge/puzzle.hpp"
#include "puzzles/crypt-kicker/cipher.hpp"
#include "puzzles/crypt-kicker/lesson.hpp"

namespace jumpboard::crypt_kicker {

/// Whether a line has the pangram's length, with letters and spaces in the same places.
bool has_pangram_shape(std::string_view line);

/// Grows `key` along a line of the pangram's shape. Returns the column where a pair clashes with
/// an earlier one, or the line's length if none does.
std::size_t grow_key(std::string_view line, Key& key);

struct FoundKey {
    Key key;
    int line = 0;
    bool exact = true;  ///< false if spaces at the line's ends had to be ignored
};

std::optional<FoundKey> find_key(const StringList& lines);
std::optional<FoundKey> find_key(const StringList& lines, Recorder<Step>& watch);

void print_answer(const Message& message, const std::optional<FoundKey>& found, Writer& output);

struct Solver {
    static Outcome answer(const Message& message, AnswerSheet& sheet);
};

}  // namespace jumpboard::crypt_kicker
