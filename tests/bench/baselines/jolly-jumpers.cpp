// Ticks differences off in a table.
#include <cstdlib>
#include <cstring>

#include "baseline.hpp"

namespace {

void solve() {
    static bool seen[3001];
    int count = 0;
    while (std::scanf("%d", &count) == 1) {
        std::memset(seen, 0, count);
        bool jolly = true;
        int previous = 0;
        int value = 0;
        for (int index = 0; index < count && std::scanf("%d", &value) == 1; ++index) {
            const int jump = std::abs(value - previous);
            previous = value;
            if (index > 0 && (jump < 1 || jump >= count || seen[jump])) {
                jolly = false;
            } else if (index > 0) {
                seen[jump] = true;
            }
        }
        std::printf(jolly ? "Jolly\n" : "Not jolly\n");
    }
}

}  // namespace

int main() {
    return timed(solve);
}
