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

// The precompiled header has libc++'s checks. With these in sight, the optimiser removes them.
#ifdef __UNCHECKED
extern "C" inline void __library_misuse(const char*) {}
extern "C" inline void __library_bad_index(const char*, long, unsigned long) {}
#endif
#else
char* gets(char*);
#endif

// Programs ask for this to choose between getchar_unlocked and its Windows name.
#define __linux__ 1

// For printf's arguments: dialect.ts says why. Programs may redefine `int` and `long`.
typedef long long __wide;
typedef unsigned long long __unsigned_wide;

#define __low_half(x)                      \
    _Generic((x),                          \
        __typeof__(0L): (signed)(x),       \
        __typeof__(sizeof 0): (signed)(x), \
        __wide: (signed)(x),               \
        __unsigned_wide: (signed)(x),      \
        default: (x))
#define __whole_word(x) \
    _Generic(+(x), signed: (__wide)(unsigned)(x), unsigned: (__wide)(x), default: (x))
