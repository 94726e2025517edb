#include <string>

#include "puzzles/crypt-kicker/format.hpp"
#include "puzzles/crypt-kicker/hunting.hpp"

namespace jumpboard::crypt_kicker {
namespace {

constexpr std::string_view shifted_by_one = "uif rvjdl cspxo gpy kvnqt pwfs uif mbaz eph";
constexpr std::string_view shifted_by_two = "vjg swkem dtqyp hqz lworu qxgt vjg ncba fqi";

std::vector<Message> cases(std::initializer_list<StringList> messages) {
    std::vector<Message> all;
    for (const StringList& lines : messages) {
        all.push_back({lines});
    }
    return all;
}

StringList longest_lines() {
    StringList lines;
    while (lines.size() < most_lines - 1) {
        lines.push_back(
            std::string(longest_line, static_cast<char>('a' + (lines.size() % alphabet_size))));
    }
    lines.push_back(shifted_by_one);
    return lines;
}

}  // namespace

std::vector<Trap<Message>> traps() {
    return {
        {"Spaces are kept", "Spaces at the start of a line, at its end and in runs are all data.",
         cases({{" ij  uifsf ", shifted_by_one, "b"}})},
        {"No candidate", "With no pangram, print \"No solution.\" once, with its full stop.",
         cases({{"hello there", "again"}})},
        {"One letter, two meanings", "A cipher letter must stand for the same letter each time.",
         cases({{"the quick brown fox jumps over the lazy dot"}})},
        {"Two letters, one meaning", "Two cipher letters cannot stand for the same letter.",
         cases({{"the quick brown fox jumps over zhe lazy dog"}})},
        {"A space is no letter",
         "Spaces are not enciphered, so they must be in the pangram's places.",
         cases({{"theq uickqbrownqfoxqjumpsqoverqtheqlazyqdog"}})},
        {"The whole line",
         "A line that merely starts with the pangram, or stops short of it, does not fit.",
         cases({{"uif rvjdl cspxo gpy kvnqt pwfs uif mbaz epht",
                 "uif rvjdl cspxo gpy kvnqt pwfs uif mbaz ep"}})},
        {"Try the next line", "After a near miss, go on to the next line, with a fresh key.",
         cases({{"vjg swkem dtqyp hqz lworu qxgt vjg ncba fqv", shifted_by_one}})},
        {"The first fit wins", "If two lines fit the pangram, the key comes from the first.",
         cases({{shifted_by_one, shifted_by_two, "ij"}})},
        {"Letters that stay", "A letter may stand for itself, and even all of them may.",
         cases({{pangram, "hi"}})},
        {"A new key for each case", "Neither the key nor the lines carry over to the next case.",
         cases({{shifted_by_one, "ij"}, {"ij"}, {shifted_by_two}})},
        {"The largest case", "Leave room for 100 lines of 80 characters, with the pangram last.",
         cases({longest_lines()})},
    };
}

}  // namespace jumpboard::crypt_kicker
