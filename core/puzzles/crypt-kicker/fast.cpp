// Copying lines costs more than finding the key. So a clean file is searched in place, and each
// case goes through one table, sixteen bytes at a time.
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "puzzles/crypt-kicker/solver.hpp"

namespace jumpboard::crypt_kicker {
namespace {

/// Removes one case's lines from `text` and prints its answer. Gives false if it would get a note.
bool solve_clean_case(std::string_view& text, Writer& output) {
    const std::string_view start = text;
    std::optional<Key> key;
    int lines = 0;
    for (; !text.empty() && text.front() != '\n'; ++lines) {
        const std::size_t length = prefix_in(text, legal);
        if (length > max_line_length || length == text.size() || text[length] != '\n') {
            return false;
        }
        if (!key && length == pangram.size()) {
            key = key_from(text.substr(0, length));
        }
        text.remove_prefix(length + 1);
    }
    if (lines == 0 || lines > max_lines) {
        return false;
    }

    const std::string_view message = start.substr(0, start.size() - text.size());
    if (!key) {
        // A pangram with extra spaces is left to the plain solver, which notes it.
        for (std::string_view rest = message; !rest.empty();) {
            if (fits_but_for_spaces(take_line(rest))) {
                return false;
            }
        }
        output << "No solution.\n";
        return true;
    }
    const ByteTable<'a', 'z'> table([&](char cipher) { return key->plain_of(cipher); });
    translate(message, table, output.extend(message.size()));
    return true;
}

}  // namespace

std::optional<std::string> Puzzle::solve_clean_file(std::string_view text) {
    const std::string_view count = take_line(text);
    Writer output;
    output.reserve(text.size());

    int cases = 0;
    for (; text.starts_with('\n'); ++cases) {
        text.remove_prefix(1);
        output << (cases > 0 ? "\n" : "");
        if (!solve_clean_case(text, output)) {
            return std::nullopt;
        }
    }
    if (cases == 0 || count != concat(cases)) {
        return std::nullopt;
    }
    return std::move(output).take();
}

void Puzzle::fast_print(const Message& message, const Answer& answer, Writer& output) {
    if (!answer) {
        print(message, answer, output);
        return;
    }
    const ByteTable<'A', 'z'> table([&](char cipher) { return answer->key.decipher(cipher); });
    for (const std::string& line : message.lines) {
        translate(line, table, output.extend(line.size()));
        output << '\n';
    }
}

}  // namespace jumpboard::crypt_kicker
