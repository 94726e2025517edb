#include "puzzles/crypt-kicker/solver.hpp"

#include <algorithm>
#include <string>

#include "text/scan.hpp"

namespace jumpboard::crypt_kicker {
namespace {

// Published solutions disagree about both of these.
constexpr Assumption spaces_at_the_ends =
    outside_statement("A pangram line with spaces at its ends", "used for the key");
constexpr Assumption spaces_inside =
    outside_statement("A pangram line with extra spaces inside", "it does not count as a fit");

std::size_t pair_letters(std::string_view line, int index, Key& key, auto&& watch) {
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
    return line.size();
}

std::optional<Key> key_from(std::string_view line, int index, auto&& watch) {
    if (!has_pangram_shape(line)) {
        watch({Event::wrong_shape, index});
        return std::nullopt;
    }
    watch({Event::candidate, index});
    Key key;
    if (pair_letters(line, index, key, watch) < line.size()) {
        return std::nullopt;
    }
    watch({Event::complete, index});
    return key;
}

std::optional<FoundKey> first_key(const StringList& lines, auto&& watch) {
    for (int index = 0; index < lines.size(); ++index) {
        if (const std::optional<Key> key = key_from(lines[index], index, watch)) {
            return FoundKey{*key, index};
        }
    }

    for (int index = 0; index < lines.size(); ++index) {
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

bool fits_but_for_inner_spaces(std::string_view line) {
    if (line.size() <= pangram.size() || line.find("  ") == std::string_view::npos) {
        return false;
    }
    std::string single_spaced(take_word(line));
    for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
        single_spaced.append(" ").append(word);
    }
    return key_from(single_spaced, 0, Unwatched<Step>()).has_value();
}

}  // namespace

bool has_pangram_shape(std::string_view line) {
    return std::ranges::equal(line, pangram, [](char cipher, char plain) {
        return plain == ' ' ? cipher == ' ' : is_letter(cipher);
    });
}

std::size_t grow_key(std::string_view line, Key& key) {
    return pair_letters(line, 0, key, Unwatched<Step>());
}

std::optional<FoundKey> find_key(const StringList& lines) {
    return first_key(lines, Unwatched<Step>());
}

std::optional<FoundKey> find_key(const StringList& lines, Recorder<Step>& watch) {
    return first_key(lines, watch);
}

void print_answer(const Message& message, const std::optional<FoundKey>& found, Writer& output) {
    if (!found) {
        output << "No solution.\n";
        return;
    }
    const ByteTable<'A', 'z'> table([&](char character) { return found->key.decipher(character); });
    for (const std::string_view line : message.lines) {
        translate(line, table, output.extend(line.size()));
        output << '\n';
    }
}

Outcome Solver::answer(const Message& message, AnswerSheet& sheet) {
    const std::optional<FoundKey> found = find_key(message.lines);
    print_answer(message, found, sheet.output);

    if (found && !found->exact) {
        sheet.note(spaces_at_the_ends, found->line);
    }
    for (int index = 0; !found && index < message.lines.size(); ++index) {
        if (fits_but_for_inner_spaces(message.lines[index])) {
            sheet.note(spaces_inside, index);
        }
    }
    return {found ? "deciphered" : "no solution", found.has_value()};
}

}  // namespace jumpboard::crypt_kicker
