#include "puzzles/wertyu/hunting.hpp"

namespace jumpboard::wertyu {
namespace {

std::vector<Typed> lines(std::initializer_list<std::string_view> texts) {
    std::vector<Typed> all;
    for (const std::string_view text : texts) {
        all.push_back({std::string(text)});
    }
    return all;
}

std::string long_line() {
    std::string line;
    while (line.size() < 5000) {
        line += "YJR WIOVL NTPEM GPC ";
    }
    return line + "/";
}

}  // namespace

std::vector<Trap<Typed>> traps() {
    return {
        {"The backslash", "A backslash needs escaping in most languages, and is easily left out.",
         lines({"[]\\"})},
        {"The number row", "Digits shift too, and 1 becomes the backquote.",
         lines({"1234567890-="})},
        {"Next to the first key", "W, S and X give Q, A and Z, though those are never typed.",
         lines({"WSX"})},
        {"Punctuation", "The keys at the right end of each row give letters or other marks.",
         lines({";',./"})},
        {"Every letter", "One slip in a table of keys shows only on that key.",
         lines({"WERTYUIOP SDFGHJKL XCVBNM"})},
        {"Spaces stay", "Reading word by word loses spaces at the start, at the end and in runs.",
         lines({"  JO   YJRTR "})},
        {"Empty lines", "An empty line is printed too, and does not end the input.",
         lines({"S", "", "D"})},
        {"Long, then short", "A short line must not end with what is left of a longer one.",
         lines({"ST,SFO;;P", "PC"})},
        {"A very long line",
         "The statement gives no length for a line, so a small buffer will not do.",
         lines({long_line()})},
    };
}

}  // namespace jumpboard::wertyu
