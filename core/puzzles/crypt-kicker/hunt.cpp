// Inputs that find a program's mistakes: traps, a generator and a shrinker.
//
// Most mistakes accept a line that is nearly the pangram, or are thrown by one. So a case mixes
// such lines, each under a key of its own, with ordinary ones and perhaps the real thing.
#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "puzzles/crypt-kicker/puzzle.hpp"

namespace jumpboard::crypt_kicker {
namespace {

constexpr const char* shifted_by_one = "uif rvjdl cspxo gpy kvnqt pwfs uif mbaz eph";
constexpr const char* shifted_by_two = "vjg swkem dtqyp hqz lworu qxgt vjg ncba fqi";

constexpr auto cases = cases_of<Message, Strings>;

Strings longest_lines() {
    Strings lines;
    while (lines.size() < max_lines - 1) {
        lines.emplace_back(max_line_length,
                           static_cast<char>('a' + (lines.size() % alphabet_size)));
    }
    lines.emplace_back(shifted_by_one);
    return lines;
}

char random_letter(Random& random) {
    return static_cast<char>('a' + random.below(alphabet_size));
}

std::string random_pangram(Random& random) {
    std::string alphabet(a_to_z);
    if (random.chance(85)) {
        random.shuffle(alphabet);
    }
    return encipher({{std::string(pangram)}, alphabet}).lines[0];
}

std::string near_miss(Random& random) {
    std::string line = random_pangram(random);
    const int last = static_cast<int>(line.size()) - 1;
    const int anywhere = random.between(0, last);
    const int place = random.pick(std::array{0, last, anywhere, anywhere, anywhere, anywhere});
    const char old = line[place];

    switch (random.below(8)) {
        case 0:  // two letters share one image
            std::ranges::replace(line, old == ' ' ? 'a' : old, random_letter(random));
            break;
        case 1:  // the right letters, but the space is just another symbol
            for (char& character : line) {
                if (character == ' ' || character == old) {
                    character = character == ' ' ? old : ' ';
                }
            }
            break;
        case 2:  // neighbours change places, which may move a space
            std::swap(line[place], line[place == last ? place - 1 : place + 1]);
            break;
        case 3:
            line += random.chance(50) ? concat(random_letter(random))
                                      : concat(' ', random_letter(random));
            break;
        case 4:
            line.insert(0, random.chance(50) ? " " : "");
            line.insert(0, 1, random_letter(random));
            break;
        case 5:
            line.erase(place, 1);
            break;
        default:  // one symbol is wrong
            line[place] = random.chance(10) ? ' ' : random_letter(random);
    }
    return line;
}

/// Never gives a line of only spaces, because right solutions differ over whether that ends a case.
std::string ordinary_line(Random& random, int length, int space_percent) {
    std::string line;
    while (std::ssize(line) < length) {
        line += random.chance(space_percent) ? ' ' : random_letter(random);
    }
    if (is_blank(line)) {
        line.back() = random_letter(random);
    }
    return line;
}

std::string random_line(Random& random, Kind kind) {
    if (random.chance(kind == Kind::random ? 10 : 45)) {
        return near_miss(random);
    }
    const int most = kind == Kind::small ? 10 : max_line_length;
    const int any = random.between(1, most);
    const int length = kind == Kind::max ? most : random.pick(std::array{1, most, any, any, any});
    return ordinary_line(random, length, kind == Kind::tricky && random.chance(30) ? 50 : 18);
}

Message random_message(Random& random, Kind kind) {
    constexpr std::array max_in_a_case = {2, 10, 4, max_lines};
    const int most = max_in_a_case[static_cast<int>(kind)];

    Strings lines(kind == Kind::max ? most : random.between(1, most));
    for (std::string& line : lines) {
        line = random_line(random, kind);
    }
    for (int pangrams = random.pick(std::array{0, 1, 1, 1, 2}); pangrams > 0; --pangrams) {
        const int last = static_cast<int>(lines.size()) - 1;
        const int place = random.chance(40) ? last : random.between(0, last);
        lines[place] = random_pangram(random);
    }
    return {lines};
}

}  // namespace

std::vector<Trap<Message>> Puzzle::traps() {
    return {
        {"spaces-are-kept", "Spaces are kept",
         "Spaces at the start of a line, at its end and in runs are all data.",
         cases({{" ij  uifsf ", shifted_by_one, "b"}})},
        {"no-candidate", "No candidate",
         "With no pangram, print \"No solution.\" once, with its full stop.",
         cases({Strings{"hello there", "again"}})},
        {"one-letter-two-meanings", "One letter, two meanings",
         "A cipher letter must stand for the same letter each time.",
         cases({{"the quick brown fox jumps over the lazy dot"}})},
        {"two-letters-one-meaning", "Two letters, one meaning",
         "Two cipher letters cannot stand for the same letter.",
         cases({{"the quick brown fox jumps over zhe lazy dog"}})},
        {"a-space-is-no-letter", "A space is no letter",
         "Spaces are not enciphered, so they must be in the pangram's places.",
         cases({{"theq uickqbrownqfoxqjumpsqoverqtheqlazyqdog"}})},
        {"the-whole-line", "The whole line",
         "A line that merely starts with the pangram, or stops short of it, does not fit.",
         cases({{"uif rvjdl cspxo gpy kvnqt pwfs uif mbaz epht",
                 "uif rvjdl cspxo gpy kvnqt pwfs uif mbaz ep"}})},
        {"try-the-next-line", "Try the next line",
         "After a near miss, go on to the next line, with a fresh key.",
         cases({{"vjg swkem dtqyp hqz lworu qxgt vjg ncba fqv", shifted_by_one}})},
        {"the-first-fit-wins", "The first fit wins",
         "If two lines fit the pangram, the key comes from the first.",
         cases({{shifted_by_one, shifted_by_two, "ij"}})},
        {"letters-that-stay", "Letters that stay",
         "A letter may stand for itself, and even all of them may.",
         cases({{std::string(pangram), "hi"}})},
        {"a-new-key-for-each-case", "A new key for each case",
         "Neither the key nor the lines carry over to the next case.",
         cases({{shifted_by_one, "ij"}, {"ij"}, {shifted_by_two}})},
        {"the-largest-case", "The largest case",
         "Leave room for 100 lines of 80 characters, with the pangram last.",
         cases({longest_lines()})},
    };
}

std::vector<Message> Puzzle::generate(Random& random, Kind kind, const Judge& /*judge*/) {
    constexpr std::array max_cases = {2, 3, 120, 6};
    const int most = max_cases[static_cast<int>(kind)];

    std::vector<Message> messages(random.between((most + 1) / 2, most));
    for (Message& message : messages) {
        message = random_message(random, kind);
    }
    return messages;
}

/// Accepted programs skip the white space before a line, so UVa seems to send none.
std::optional<std::string_view> Puzzle::make_ordinary(Message& message) {
    std::optional<std::string_view> unusual;
    for (std::string& line : message.lines) {
        if (line.starts_with(' ')) {
            line.front() = 'x';
            unusual = "a line that starts with a space";
        }
    }
    return unusual;
}

void Puzzle::shrink(const Message& message, Variants<Message>& variants) {
    const Strings& lines = message.lines;
    variants.offer_chunks(static_cast<int>(lines.size()), [&](int first, int count) {
        return Message{spliced(lines, first, count)};
    });

    for (int index = 0; index < std::ssize(lines); ++index) {
        const std::string_view line = lines[index];
        const auto offer = [&](std::string_view shorter) {
            // As in the generator, no line is left with spaces alone.
            if (!is_blank(shorter)) {
                variants.offer(
                    [&] { return Message{spliced(lines, index, 1, {std::string(shorter)})}; });
            }
        };
        offer("a");
        for (std::size_t cut = line.size() / 2; cut > 0; cut /= 2) {
            offer(line.substr(0, line.size() - cut));
            offer(line.substr(cut));
        }
    }
}

}  // namespace jumpboard::crypt_kicker
