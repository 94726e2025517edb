// What GCC on a 64-bit judge offers without being asked. Read before every program.
#pragma once

#ifdef __cplusplus
extern "C" char* gets(char*);

namespace std {
using ::gets;

template <class Integer>
constexpr int __lg(Integer value) {
    return 63 - __builtin_clzll(value);
}

// libc++ has a __gcd too, for unsigned types only. dialect.ts sends calls here.
template <class Integer>
constexpr Integer __gcc_gcd(Integer a, Integer b) {
    return b == 0 ? a : __gcc_gcd<Integer>(b, a % b);
}
}  // namespace std
#else
char* gets(char*);
#endif

// For an argument that printf takes as an int: dialect.ts says why. Programs may redefine `int`.
#define __low_half(x) \
    _Generic((x), long long: (signed)(x), unsigned long long: (signed)(x), default: (x))
