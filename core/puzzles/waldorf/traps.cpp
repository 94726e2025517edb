#include <string>

#include "puzzles/waldorf/format.hpp"
#include "puzzles/waldorf/hunting.hpp"

namespace jumpboard::waldorf {
namespace {

WordSearch hidden(std::string_view rows, std::string_view words) {
    WordSearch search{.letters = grid_from_words(rows)};
    while (!words.empty()) {
        search.words.push_back(take_word(words));
    }
    return search;
}

/// The longest word runs up the diagonal from the last square, and the rest end on it.
WordSearch largest_search() {
    constexpr int last = longest_side - 1;
    WordSearch search{.letters = Letters(longest_side, longest_side, 'a')};
    search.letters[{last, last}] = 'z';
    search.words.push_back('z' + std::string(last, 'a'));
    while (search.words.size() < most_words) {
        search.words.push_back(std::string(longest_side - search.words.size(), 'a') + 'z');
    }
    return search;
}

}  // namespace

std::vector<Trap<WordSearch>> traps() {
    return {
        {"Eight directions",
         "A word may run backward, upward, or along either diagonal.",
         {hidden("abc def ghi", "ef ei eh eg ed ea eb ec")}},
        {"Upper and lower case",
         "Case matters neither in the grid nor in the words.",
         {hidden("xAz ZbX", "aZ ZB")}},
        {"Topmost, then leftmost",
         "Of several starts, the highest wins, whichever way its word runs.",
         {hidden("xbxa abxb xxxx", "ab"), hidden("xbaxab", "ab")}},
        {"Edge to edge",
         "A word may start and end on the rim, and fill its whole line.",
         {hidden("abc def ghi", "ihg ifc iea ceg")}},
        {"No wrapping",
         "A word stops at the edge: it goes on neither in the next row nor at index -1.",
         {hidden("bxa bxx xxx xab", "ab")}},
        {"No bending", "A word keeps to one direction.", {hidden("cax xtx xxx cat", "cat")}},
        {"No standing still",
         "The direction (0, 0) would find a double letter in a single one.",
         {hidden("abaa", "aa")}},
        {"The last letter counts",
         "A near miss earlier in the grid is no match.",
         {hidden("carx xxxx cart", "cart")}},
        {"One letter, asked again",
         "A word may be one letter long, and may be asked for twice.",
         {hidden("Q", "q Q q")}},
        {"A word within a word",
         "One word may be the start of another.",
         {hidden("carpet", "car carpet")}},
        {"Left over from before",
         "A small grid must not see the letters of a larger one before it.",
         {hidden("xxb xxx xxx", "b"), hidden("xa xx ab", "ab")}},
        {"The largest grid",
         "Leave room for 50 rows, 50 columns, 20 words and a word of 50 letters.",
         {largest_search()}},
    };
}

}  // namespace jumpboard::waldorf
