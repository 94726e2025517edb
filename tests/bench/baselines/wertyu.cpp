// One table, a line at a time.
#include "baseline.hpp"

namespace {

void solve() {
    static char line[16384];
    const char* keys = "`1234567890-=QWERTYUIOP[]\\ASDFGHJKL;'ZXCVBNM,./";
    char table[256];
    for (int code = 0; code < 256; ++code) {
        table[code] = static_cast<char>(code);
    }
    for (int key = 1; keys[key] != '\0'; ++key) {
        table[static_cast<unsigned char>(keys[key])] = keys[key - 1];
    }

    while (std::fgets(line, sizeof line, stdin) != nullptr) {
        for (char* character = line; *character != '\0'; ++character) {
            *character = table[static_cast<unsigned char>(*character)];
        }
        std::fputs(line, stdout);
    }
}

}  // namespace

int main() {
    return timed(solve);
}
