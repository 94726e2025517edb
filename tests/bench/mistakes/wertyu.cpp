// WERTYU (UVa 10082): replaces each key by its left neighbour, a line at a time.
#include "mistake.hpp"

namespace {

// Wrote a lone backslash in the keyboard's string, so the key is not in it.
const Mistake no_backslash("backslash-missing");
// Began the top row at 1, leaving out the backquote.
const Mistake no_backquote("backquote-missing");
// Typed the double quote where the apostrophe belongs.
const Mistake wrong_quote("double-quote-for-apostrophe");
// Shifted digits by subtracting one, minding 1 but not 0.
const Mistake digit_arithmetic("zero-shifted-by-arithmetic");
// Typed the brackets the wrong way round.
const Mistake swapped_brackets("brackets-swapped");
// Ended the top row at the minus sign.
const Mistake no_equals("equals-missing");
// Read words and joined them with single spaces.
const Mistake joins_words("runs-of-spaces-collapsed");
// Read with scanf(" %[^\n]"), which skips the white space before a line.
const Mistake skips_indent("leading-space-skipped");
// Trimmed the end of each line to be rid of the line break.
const Mistake trims_end("trailing-spaces-trimmed");
// Took an empty line for the end of the input.
const Mistake empty_ends("empty-line-ends-input");
// Read one line only, as the sample has no more.
const Mistake one_line("first-line-only");
// Read with fgets into 1,024 bytes and ended every piece with a line break.
const Mistake short_buffer("long-line-split");
// Built the answer in a shared buffer and never wrote its closing zero.
const Mistake stale_tail("output-not-terminated");
// Looped on !feof(stdin), so the last line is answered twice.
const Mistake feof_loop("feof-repeats-last-line");

constexpr int max_line = 1 << 22;
constexpr const char* keyboard = "`1234567890-=QWERTYUIOP[]\\ASDFGHJKL;'ZXCVBNM,./";

char line[max_line];
char answer[max_line];

bool is_forgotten(char key) {
    return (no_backslash && key == '\\') || (no_backquote && key == '1') ||
           (wrong_quote && key == '\'') || (no_equals && key == '=');
}

char left_of(char key) {
    if (digit_arithmetic && key == '0') {
        return '0' - 1;
    }
    if (swapped_brackets && std::strchr("[]\\", key) != nullptr) {
        return *(std::strchr("P][\\", key) - 1);
    }
    const char* place = std::strchr(keyboard + 1, key);
    return place == nullptr || is_forgotten(key) ? key : place[-1];
}

void print_answer() {
    int length = 0;
    for (const char* key = line; *key != '\0'; ++key) {
        const bool is_indent = *key == ' ' && length == 0;
        const bool is_spare = *key == ' ' && (key[1] == ' ' || key[1] == '\0');
        if ((skips_indent && is_indent) || (joins_words && (is_indent || is_spare))) {
            continue;
        }
        answer[length++] = left_of(*key);
    }
    while (trims_end && length > 0 && answer[length - 1] == ' ') {
        --length;
    }
    if (!stale_tail) {
        answer[length] = '\0';
    }
    if (!skips_indent || length > 0) {
        std::puts(answer);
    }
}

void solve() {
    while (std::fgets(line, short_buffer ? 1024 : max_line, stdin) != nullptr) {
        line[std::strcspn(line, "\n")] = '\0';
        if (empty_ends && line[0] == '\0') {
            return;
        }
        print_answer();
        if (one_line) {
            return;
        }
    }
    if (feof_loop) {
        print_answer();
    }
}

}  // namespace

int main(int argc, char** argv) {
    return run_solution(argc, argv, solve);
}
