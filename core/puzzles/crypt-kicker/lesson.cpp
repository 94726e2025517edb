// The traces that Watch shows.
#include <optional>
#include <string>
#include <vector>

#include "puzzle/recorder.hpp"
#include "puzzles/crypt-kicker/solver.hpp"

namespace jumpboard::crypt_kicker::flawed {
namespace {

/// The column at which a line's key clashed, for the report of a program that gives up there.
int clash_in(std::string_view line) {
    Key key;
    return grow_key(key, line, 0).value_or(0);
}

}  // namespace
}  // namespace jumpboard::crypt_kicker::flawed

// Made from flaws.json by the build.
#include <flawed/crypt-kicker.hpp>

namespace jumpboard::crypt_kicker {
namespace {

struct Notation {
    static std::string of(const Key& key) {
        const auto pairs =
            std::ranges::count_if(a_to_z, [&](char cipher) { return key.is_decided(cipher); });
        return concat('{', count_of(pairs, "pair"), '}');
    }
};

using Watcher = Recorder<Step, Notation>::Watcher;

template <std::optional<FoundKey> (*FindKey)(const Strings&, Watcher),
          std::string (*Decipher)(const Key&, std::string, int, Watcher)>
Trace<Step> trace_message(const Message& message) {
    const Puzzle::Answer answer = Puzzle::solve(message);
    const Strings searched =
        answer && is_padded(message, *answer) ? trimmed_lines(message) : message.lines;
    return record<Step, Notation>([&](Watcher watch) {
        const std::optional<FoundKey> found = FindKey(searched, watch);
        if (!found) {
            return printed<Puzzle>(message, found);
        }
        std::string output;
        for (int index = 0; index < std::ssize(message.lines); ++index) {
            output += Decipher(found->key, message.lines[index], index, watch) + '\n';
        }
        return output;
    });
}

}  // namespace

Trace<Step> Puzzle::trace(const Message& message, int /*method*/) {
    return trace_message<find_key, decipher>(message);
}

std::vector<WrongProgram<Message, Step>> Puzzle::wrong_programs() {
    return {
        {"first-candidate-only", trace_message<flawed::first_candidate_only::find_key,
                                               flawed::first_candidate_only::decipher>},
        {"first-line-only",
         trace_message<flawed::first_line_only::find_key, flawed::first_line_only::decipher>},
    };
}

}  // namespace jumpboard::crypt_kicker
