// Two tables for the key, and one pass to decipher.
#include <cstdlib>
#include <cstring>

#include "baseline.hpp"

namespace {

const char pangram[] = "the quick brown fox jumps over the lazy dog\n";

char lines[101][96];
char plain_of[128];

bool gives_key(const char* line) {
    if (std::strlen(line) != sizeof pangram - 1) {
        return false;
    }
    char cipher_of[128] = {};
    std::memset(plain_of, 0, sizeof plain_of);
    plain_of[' '] = ' ';
    cipher_of[' '] = ' ';
    for (int column = 0; pangram[column] != '\0'; ++column) {
        const int cipher = static_cast<unsigned char>(line[column]);
        const int plain = static_cast<unsigned char>(pangram[column]);
        if (plain_of[cipher] == 0 && cipher_of[plain] == 0) {
            plain_of[cipher] = pangram[column];
            cipher_of[plain] = line[column];
        }
        if (plain_of[cipher] != pangram[column]) {
            return false;
        }
    }
    return true;
}

void solve() {
    if (std::fgets(lines[0], 96, stdin) == nullptr || std::fgets(lines[1], 96, stdin) == nullptr) {
        return;
    }
    for (int cases = std::atoi(lines[0]); cases > 0; --cases) {
        int count = 0;
        bool found = false;
        for (; std::fgets(lines[count], 96, stdin) != nullptr && lines[count][0] != '\n'; ++count) {
            found = found || gives_key(lines[count]);
        }
        for (int index = 0; found && index < count; ++index) {
            for (char* character = lines[index]; *character != '\0'; ++character) {
                *character = plain_of[static_cast<unsigned char>(*character)];
            }
            std::fputs(lines[index], stdout);
        }
        std::fputs(found ? "" : "No solution.\n", stdout);
        std::fputs(cases > 1 ? "\n" : "", stdout);
    }
}

}  // namespace

int main() {
    return timed(solve);
}
