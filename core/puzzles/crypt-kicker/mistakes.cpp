// The known mistakes, each as a small wrong solver.
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "puzzles/crypt-kicker/solver.hpp"

namespace jumpboard::crypt_kicker {
namespace {

constexpr Mistake two_meanings = {
    "one-letter-two-meanings", "Give a letter two meanings",
    "Your program lets one cipher letter stand for two plain letters.",
    "Before you store a pair, check that its cipher letter has no other meaning yet.",
    Part::method};
constexpr Mistake shape_only = {
    "shape-only", "Trust the shape alone",
    "Your program takes any line with the pangram's word lengths for the pangram.",
    "The letters must also pair one-to-one with those of the pangram.", Part::method};
constexpr Mistake last_fit = {"last-fit-wins", "Keep the last fit",
                              "Your program takes its key from the last line that fits.",
                              "Stop at the first line that fits the pangram.", Part::method};
constexpr Mistake first_only = {
    "first-candidate-only", "Try one candidate only",
    "Your program gives up after the first line of the pangram's shape.",
    "If that line does not fit, go on to the next, with a fresh key.", Part::method};
constexpr Mistake first_line = {"first-line-only", "Try the first line only",
                                "Your program looks for the pangram only in the first line.",
                                "Any line of the case may be the pangram.", Part::method};
constexpr Mistake drops_pangram = {"pangram-not-printed", "Leave out the pangram",
                                   "Your program leaves the pangram out of its output.",
                                   "Every line is deciphered and printed, that one too."};
constexpr Mistake one_space = {
    "spaces-collapsed", "Read word by word",
    "Your program prints one space between words, whatever the line had.",
    "Decipher whole lines, not words: every space is data."};
constexpr Mistake wording = {"no-solution-wording", "Misspell \"No solution.\"",
                             "Your program misspells \"No solution.\"",
                             "It has a capital N, a small s and a full stop."};

constexpr const char* no_solution = "No solution.\n";

std::string right_answer(const Message& message) {
    return printed<Puzzle>(message, Puzzle::solve(message));
}

/// Whether each letter that the pangram repeats is repeated in the line too.
bool repeats_agree(std::string_view line) {
    for (std::size_t column = 0; column < pangram.size(); ++column) {
        if (line[column] != line[pangram.find(pangram[column])]) {
            return false;
        }
    }
    return true;
}

/// Such a key can lack letters. `unpaired` is printed for those, or else the letter itself.
std::string with_loose_key(const Message& message, bool checks_repeats,
                           std::optional<char> unpaired) {
    const auto found = std::ranges::find_if(message.lines, [&](const std::string& line) {
        return has_pangram_shape(line) && (!checks_repeats || repeats_agree(line));
    });
    if (found == message.lines.end()) {
        return no_solution;
    }

    std::string output;
    for (const std::string& line : message.lines) {
        for (const char cipher : line) {
            const std::size_t column = found->rfind(cipher);
            output += column == std::string::npos ? unpaired.value_or(cipher) : pangram[column];
        }
        output += '\n';
    }
    return output;
}

std::string with_key_from(const Message& message, const Strings& candidates) {
    return printed<Puzzle>(message, Puzzle::solve({candidates}));
}

std::string with_first_candidate(const Message& message) {
    const auto first = std::ranges::find_if(message.lines, has_pangram_shape);
    return first == message.lines.end() ? no_solution : with_key_from(message, {*first});
}

std::string without_pangram(const Message& message) {
    const std::optional<FoundKey> found = Puzzle::solve(message);
    return found ? printed<Puzzle>({spliced(message.lines, found->line, 1)}, found) : no_solution;
}

std::string word_by_word(const Message& message) {
    Message spaced_once;
    for (const std::string_view line : message.lines) {
        spaced_once.lines.push_back(respaced(line, " "));
    }
    return right_answer(spaced_once);
}

}  // namespace

std::vector<WrongSolver<Message>> Puzzle::wrong_solvers() {
    std::vector<WrongSolver<Message>> all;
    const auto add = [&](const Mistake& mistake, const auto& answer) {
        all.push_back(case_by_case<Message>(mistake, answer));
    };

    for (const std::optional<char> unpaired :
         std::array<std::optional<char>, 4>{std::nullopt, '\0', ' ', '?'}) {
        add(two_meanings,
            [=](const Message& message) { return with_loose_key(message, true, unpaired); });
        add(shape_only,
            [=](const Message& message) { return with_loose_key(message, false, unpaired); });
    }
    add(last_fit, [](const Message& message) {
        return with_key_from(message, Strings(message.lines.rbegin(), message.lines.rend()));
    });
    add(first_only, with_first_candidate);
    add(first_line,
        [](const Message& message) { return with_key_from(message, {message.lines.front()}); });
    add(drops_pangram, without_pangram);
    add(one_space, word_by_word);
    for (const char* const words :
         {"No solution\n", "No Solution.\n", "no solution.\n", "No Solution\n"}) {
        add(wording,
            [=](const Message& message) { return solve(message) ? right_answer(message) : words; });
    }
    return all;
}

}  // namespace jumpboard::crypt_kicker
