// Most mistakes accept a line that is nearly the pangram, or are thrown by one. So a case mixes
// such lines, each under a key of its own, with ordinary ones and perhaps the real thing.
#include <algorithm>
#include <string>

#include "puzzles/crypt-kicker/editing.hpp"
#include "puzzles/crypt-kicker/format.hpp"
#include "puzzles/crypt-kicker/hunting.hpp"

namespace jumpboard::crypt_kicker {
namespace {

char random_letter(Random& random) {
    return static_cast<char>('a' + random.below(alphabet_size));
}

std::string random_pangram(Random& random) {
    std::string alphabet = "abcdefghijklmnopqrstuvwxyz";
    if (random.chance(85)) {
        random.shuffle(alphabet);
    }
    return std::string(encipher({{pangram}, alphabet}).lines[0]);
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
            line += random.chance(50) ? phrase(random_letter(random))
                                      : phrase(' ', random_letter(random));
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

/// Never spaces alone: right solutions differ over whether such a line ends a case.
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
    const int most = kind == Kind::small ? 10 : longest_line;
    const int any = random.between(1, most);
    const int length = kind == Kind::max ? most : random.pick(std::array{1, most, any, any, any});
    return ordinary_line(random, length, kind == Kind::tricky && random.chance(30) ? 50 : 18);
}

Message random_message(Random& random, Kind kind) {
    constexpr std::array most_in_a_case = {2, 10, 4, most_lines};
    const int most = most_in_a_case[static_cast<int>(kind)];

    std::vector<std::string> lines(kind == Kind::max ? most : random.between(1, most));
    for (std::string& line : lines) {
        line = random_line(random, kind);
    }
    for (int pangrams = random.pick(std::array{0, 1, 1, 1, 2}); pangrams > 0; --pangrams) {
        const int last = static_cast<int>(lines.size()) - 1;
        const int place = random.chance(40) ? last : random.between(0, last);
        lines[place] = random_pangram(random);
    }

    Message message;
    for (const std::string& line : lines) {
        message.lines.push_back(line);
    }
    return message;
}

}  // namespace

std::vector<Message> generate(Random& random, Kind kind, const Judge& /*judge*/) {
    constexpr std::array most_cases = {2, 3, 120, 6};
    const int most = most_cases[static_cast<int>(kind)];

    std::vector<Message> messages(random.between((most + 1) / 2, most));
    for (Message& message : messages) {
        message = random_message(random, kind);
    }
    return messages;
}

}  // namespace jumpboard::crypt_kicker
