// Jolly Jumpers (UVa 10038): ticks off each difference between neighbours.
#include "mistake.hpp"

namespace {

// Cleared the flags only once, at the start of the program.
const Mistake no_reset("flags-not-reset");
// Passed n to memset as the number of bytes to clear in an array of ints.
const Mistake partial_reset("memset-counts-bytes");
// Broke out of the reading loop at the first difference out of range.
const Mistake stops_reading("rest-of-line-not-read");
// Started from "not jolly" and changed that only inside the loop over differences.
const Mistake single_number("one-number-not-jolly");
// Compared only the sum of the differences with 1 + 2 + ... + (n - 1).
const Mistake sum_only("sum-of-differences-only");
// Checked that the differences are in range, but not that they are distinct.
const Mistake range_only("repeats-not-checked");
// Checked that the differences are distinct and below n, forgetting zero.
const Mistake zero_allowed("zero-difference-allowed");
// Looked for the differences with i < n - 1, so the largest may be missing.
const Mistake last_unchecked("largest-difference-not-checked");
// Used a difference as an index without checking its size.
const Mistake wild_index("difference-indexes-past-array");
// Stored the values as short, since n is at most 3,000.
const Mistake short_values("values-in-short");
// Read the values as float, which cannot tell large neighbours apart.
const Mistake float_values("values-in-float");
// Kept the flags as bits of one 64-bit word, whose shifts wrap round.
const Mistake bit_mask("flags-in-a-64-bit-mask");
// Filled int values[3000] from index 1.
const Mistake short_array("array-one-too-short");
// Used -1 to mean "no previous value yet".
const Mistake sentinel("minus-one-as-sentinel");

constexpr int max_count = 3000;

using Gap = unsigned long long;

bool seen[max_count + 1];

bool read_value(long long& value) {
    if (std::scanf("%lld", &value) != 1) {
        return false;
    }
    if (short_values) {
        value = static_cast<short>(value);
    } else if (float_values) {
        value = static_cast<long long>(static_cast<float>(value));
    }
    return true;
}

// Unsigned, so that no pair of 64-bit values overflows.
Gap gap_between(long long a, long long b) {
    const Gap forward = static_cast<Gap>(b) - static_cast<Gap>(a);
    return a < b ? forward : -forward;
}

void clear_flags(int count) {
    if (partial_reset) {
        std::memset(seen, 0, (count + 3) / 4);
    } else if (!no_reset) {
        std::memset(seen, 0, sizeof seen);
    }
}

bool all_gaps_seen(int count) {
    const int last = last_unchecked ? count - 2 : count - 1;
    for (int gap = 1; gap <= last; ++gap) {
        if (!seen[gap]) {
            return false;
        }
    }
    return true;
}

bool read_is_jolly(int count) {
    crash_if(short_array && count == max_count);
    clear_flags(count);
    const Gap limit = count;
    bool in_range = true;
    bool distinct = true;
    Gap sum = 0;
    long long value = 0;
    for (long long previous = 0, i = 0; i < count && read_value(value); previous = value, ++i) {
        if (i == 0 || (sentinel && previous == -1)) {
            continue;
        }
        const Gap gap = gap_between(previous, value);
        sum += gap;
        crash_if(wild_index && gap > max_count);
        if (gap >= limit || (gap == 0 && !zero_allowed)) {
            if (stops_reading) {
                return false;
            }
            in_range = false;
            continue;
        }
        bool& flag = seen[bit_mask ? gap % 64 : gap];
        distinct = distinct && !flag;
        flag = true;
    }

    if (single_number && count == 1) {
        return false;
    }
    if (sum_only) {
        return sum == limit * (limit - 1) / 2;
    }
    if (range_only) {
        return in_range;
    }
    if (zero_allowed || bit_mask) {
        return in_range && distinct;
    }
    return all_gaps_seen(count);
}

void solve() {
    int count = 0;
    while (std::scanf("%d", &count) == 1) {
        // Only a solution that has lost its place in the input sees such a count.
        crash_if(count > max_count);
        std::puts(read_is_jolly(count) ? "Jolly" : "Not jolly");
    }
}

}  // namespace

int main(int argc, char** argv) {
    return run_solution(argc, argv, solve);
}
