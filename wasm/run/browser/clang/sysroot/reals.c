// Linked into every program: real numbers as x86 and glibc have them.
// The linker sends the calls of each NAME to __wrap_NAME.
#include <math.h>
#include <stdint.h>

#include "host.h"

static const long double ln_2 = 0.693147180559945309417232121458176568L;
static const long double log2_e = 1.442695040888963407359924681001892137L;
static const long double log10_2 = 0.301029995663981195213738894724493027L;

// musl's exp2l has all 113 bits, but its other powers and its logarithms have only a double's 53.
// Ours are rounded to the judge's 64, so that a whole result, such as log10l(1000), is exact.
static long double to_64_bits(long double x) {
    const int spare_bits = 113 - 64;
    union {
        long double real;
        __uint128_t bits;
    } number = {x};
    number.bits += (__uint128_t)1 << (spare_bits - 1);
    number.bits = number.bits >> spare_bits << spare_bits;
    return number.real;
}

// One step of Newton's method doubles the bits of a double's logarithm.
static long double precise_log2(long double x) {
    if (!(x > 0 && isfinite(x))) {
        return x < 0 ? NAN : log2((double)x);
    }
    int exponent = 0;
    const long double fraction = frexpl(x, &exponent);
    const long double guess = log2((double)fraction);
    const long double error = (fraction * exp2l(-guess)) - 1;
    return exponent + guess + (error * log2_e);
}

WEAK long double expl(long double x) {
    return to_64_bits(exp2l(x * log2_e));
}

WEAK long double logl(long double x) {
    return to_64_bits(precise_log2(x) * ln_2);
}

WEAK long double log2l(long double x) {
    return to_64_bits(precise_log2(x));
}

WEAK long double log10l(long double x) {
    return to_64_bits(precise_log2(x) * log10_2);
}

static long double whole_power(long double base, uint32_t exponent) {
    long double power = 1;
    for (; exponent > 0; exponent /= 2) {
        power *= exponent % 2 == 1 ? base : 1;
        base *= base;
    }
    return power;
}

WEAK long double powl(long double base, long double exponent) {
    if (fabsl(exponent) <= UINT32_MAX && exponent == floorl(exponent)) {
        const long double power = whole_power(base, (uint32_t)fabsl(exponent));
        return to_64_bits(exponent < 0 ? 1 / power : power);
    }
    if (base > 0 && isfinite(base) && isfinite(exponent)) {
        return to_64_bits(exp2l(to_64_bits(exponent) * precise_log2(base)));
    }
    return pow((double)base, (double)exponent);
}

// On x86 a division that has no answer gives a NaN with its sign set, which is printed as -nan.
// This is the division of long doubles.
long double __real___divtf3(long double dividend, long double divisor);

long double __wrap___divtf3(long double dividend, long double divisor) {
    const long double quotient = __real___divtf3(dividend, divisor);
    return isnan(quotient) && !isnan(dividend) && !isnan(divisor) ? -NAN : quotient;
}

// But glibc's acos and asin give a plain nan past 1, where musl's divide.
#define PLAIN_NAN_PAST_ONE(Real, name)                   \
    Real __real_##name(Real x);                          \
    Real __wrap_##name(Real x) {                         \
        return x < -1 || x > 1 ? NAN : __real_##name(x); \
    }

PLAIN_NAN_PAST_ONE(double, acos)
PLAIN_NAN_PAST_ONE(double, asin)
PLAIN_NAN_PAST_ONE(long double, acosl)
PLAIN_NAN_PAST_ONE(long double, asinl)
