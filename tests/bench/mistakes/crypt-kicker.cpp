// Crypt Kicker II (UVa 850): takes the key from the first line that fits the pangram.
#include "mistake.hpp"

namespace {

// Took the first line with the pangram's length and spaces, whatever its letters.
const Mistake shape_only("word-lengths-only");
// Checked that a plain letter keeps one cipher letter, but let two of them share it.
const Mistake shared_letter("cipher-letter-may-have-two-meanings");
// Looked for clashes while i < 42, one short of the pangram's length.
const Mistake last_letter("last-letter-not-checked");
// Checked that the line has all 26 letters and the right spaces, but not where letters repeat.
const Mistake count_only("distinct-letters-counted-only");
// Treated the space as a 27th letter, which may swap with another.
const Mistake space_as_letter("space-mapped-like-a-letter");
// Accepted any line at least as long as the pangram.
const Mistake prefix("longer-line-accepted");
// Did not leave the loop at the first line that fits.
const Mistake last_wins("last-fitting-line-wins");
// Gave up when the first line of the right length did not fit.
const Mistake one_candidate("first-candidate-only");
// Cleared the tables once a case, so a line that failed spoils the next.
const Mistake dirty_tables("tables-not-cleared-between-lines");
// Did not reset the flag, so a case without a key borrows the previous one.
const Mistake stale_key("key-kept-from-previous-case");
// Split lines into words and joined them with single spaces.
const Mistake joins_words("runs-of-spaces-collapsed");
// Read with fgets into char[81], so the break of a full line looks like a blank line.
const Mistake short_buffer("line-buffer-of-81");
// Filled lines[100] from index 1.
const Mistake short_array("room-for-99-lines");
// Went on to the next case after "No solution.", skipping the blank line.
const Mistake no_blank("no-blank-line-after-no-solution");

constexpr int max_lines = 100;
constexpr int line_room = 128;
constexpr char pangram[] = "the quick brown fox jumps over the lazy dog";
constexpr int pangram_length = sizeof pangram - 1;

struct Key {
    char plain_of[256];
    char cipher_of[256];
};

char lines[max_lines + 1][line_room];
int line_count;

unsigned char code(char letter) {
    return static_cast<unsigned char>(letter);
}

// False at a blank line and at the end of the input.
bool read_line(char* line) {
    if (std::fgets(line, short_buffer ? 81 : line_room, stdin) == nullptr) {
        return false;
    }
    line[std::strcspn(line, "\n")] = '\0';
    return line[0] != '\0';
}

void read_case() {
    line_count = 0;
    while (read_line(lines[line_count])) {
        ++line_count;
        crash_if(line_count > (short_array ? max_lines - 1 : max_lines));
    }
}

bool has_every_letter(const char* line) {
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        if (std::strchr(line, letter) == nullptr) {
            return false;
        }
    }
    return true;
}

bool learn_key(const char* line, Key& key) {
    for (int i = 0; i < pangram_length; ++i) {
        if (!space_as_letter && (line[i] == ' ') != (pangram[i] == ' ')) {
            return false;
        }
        char& plain = key.plain_of[code(line[i])];
        char& cipher = key.cipher_of[code(pangram[i])];
        const bool two_meanings = plain != '\0' && plain != pangram[i] && !shared_letter;
        const bool two_ciphers = cipher != '\0' && cipher != line[i];
        const bool unchecked = shape_only || count_only || (last_letter && i == pangram_length - 1);
        if ((two_meanings || two_ciphers) && !unchecked) {
            return false;
        }
        plain = pangram[i];
        cipher = line[i];
    }
    return !count_only || has_every_letter(line);
}

// Leaves the key as it is if no line fits.
bool find_key(Key& key) {
    bool found = false;
    Key candidate{};
    for (int i = 0; i < line_count; ++i) {
        const int length = static_cast<int>(std::strlen(lines[i]));
        if (length < pangram_length || (length > pangram_length && !prefix)) {
            continue;
        }
        if (!dirty_tables) {
            candidate = {};
        }
        if (learn_key(lines[i], candidate)) {
            key = candidate;
            found = true;
        }
        if ((found && !last_wins) || one_candidate) {
            break;
        }
    }
    return found;
}

void print_deciphered(const char* line, const Key& key) {
    if (joins_words) {
        line += std::strspn(line, " ");
    }
    for (; *line != '\0'; ++line) {
        if (joins_words && *line == ' ' && (line[1] == ' ' || line[1] == '\0')) {
            continue;
        }
        const char plain = key.plain_of[code(*line)];
        std::putchar(plain == '\0' ? *line : plain);
    }
    std::putchar('\n');
}

void solve() {
    const int cases = read_int();
    // The rest of the count's line, then the blank line before the first case.
    read_line(lines[0]);
    read_line(lines[0]);

    Key key{};
    bool solved = false;
    for (int number = 1; number <= cases; ++number) {
        read_case();
        solved = find_key(key) || (stale_key && solved);
        if (solved) {
            for (int i = 0; i < line_count; ++i) {
                print_deciphered(lines[i], key);
            }
        } else {
            std::puts("No solution.");
        }
        if (number < cases && (solved || !no_blank)) {
            std::putchar('\n');
        }
    }
}

}  // namespace

int main(int argc, char** argv) {
    return run_solution(argc, argv, solve);
}
