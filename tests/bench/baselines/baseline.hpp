// The baselines are plain C-style solutions, as a competent student would submit them. Each times
// itself, so that starting the process does not count against it.
#pragma once

#include <cstdio>
#include <ctime>

/// Runs `solve`, and prints the milliseconds that it took to standard error.
inline int timed(void (*solve)()) {
    timespec start{};
    timespec end{};
    clock_gettime(CLOCK_MONOTONIC, &start);
    solve();
    std::fflush(stdout);
    clock_gettime(CLOCK_MONOTONIC, &end);
    std::fprintf(stderr, "%f\n",
                 (1e3 * (end.tv_sec - start.tv_sec)) + (1e-6 * (end.tv_nsec - start.tv_nsec)));
    return 0;
}
