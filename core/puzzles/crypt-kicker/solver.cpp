#include "puzzles/crypt-kicker/solver.hpp"

#include <algorithm>
#include <string>

#include "text/byte_table.hpp"

namespace jumpboard::crypt_kicker {
namespace {

// Published solutions disagree about both of these.
constexpr Assumption spaces_at_the_ends =
    outside_statement("A pangram line with spaces at its ends", "used for the key");
constexpr Assumption spaces_inside =
    outside_statement("A pangram line with extra spaces inside", "it does not count as a fit");

std::optional<Key> key_from(std::string_view line) {
    Key key;
    if (has_pangram_shape(line) && grow_key(line, key) == line.size()) {
        return key;
    }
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
    return key_from(single_spaced).has_value();
}

}  // namespace

bool has_pangram_shape(std::string_view line) {
    return std::ranges::equal(line, pangram, [](char cipher, char plain) {
        return plain == ' ' ? cipher == ' ' : is_letter(cipher);
    });
}

std::size_t grow_key(std::string_view line, Key& key) {
    for (std::size_t column = 0; column < line.size(); ++column) {
        if (pangram[column] != ' ' && !key.pair(to_lower(line[column]), pangram[column])) {
            return column;
        }
    }
    return line.size();
}

std::optional<FoundKey> find_key(const StringList& lines) {
    for (const bool exact : {true, false}) {
        for (int index = 0; index < lines.size(); ++index) {
            if (const auto key = key_from(exact ? lines[index] : trim(lines[index]))) {
                return FoundKey{*key, index, exact};
            }
        }
    }
    return std::nullopt;
}

Outcome Solver::answer(const Message& message, AnswerSheet& sheet) {
    const std::optional<FoundKey> found = find_key(message.lines);
    if (!found) {
        for (int index = 0; index < message.lines.size(); ++index) {
            if (fits_but_for_inner_spaces(message.lines[index])) {
                sheet.note(spaces_inside, index);
            }
        }
        sheet.output << "No solution.\n";
        return {"no solution", false};
    }

    if (!found->exact) {
        sheet.note(spaces_at_the_ends, found->line);
    }
    const ByteTable table([&](char character) { return found->key.decipher(character); });
    for (const std::string_view line : message.lines) {
        table.translate(line, sheet.output.extend(line.size()));
        sheet.output << '\n';
    }
    return {"deciphered", true};
}

}  // namespace jumpboard::crypt_kicker
