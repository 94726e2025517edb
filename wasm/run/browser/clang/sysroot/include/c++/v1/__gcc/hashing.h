// The numbers that decide the order of GCC's hash tables: the hash of bytes, and the bucket counts.
#pragma once

#include <cstddef>

namespace std::__gcc {

/// MurmurHash64A, with GCC's seed.
inline size_t __hash_bytes(const void* __start, size_t __size) {
    const size_t __factor = 0xc6a4a7935bd1e995;
    const auto __folded = [](size_t __word) { return __word ^ (__word >> 47); };
    const char* __bytes = static_cast<const char*>(__start);
    size_t __hash = 0xc70f6907 ^ (__size * __factor);

    for (size_t __word = 0; __size >= sizeof __word; __size -= sizeof __word) {
        __builtin_memcpy(&__word, __bytes, sizeof __word);
        __bytes += sizeof __word;
        __hash = (__hash ^ (__folded(__word * __factor) * __factor)) * __factor;
    }
    if (__size > 0) {
        size_t __rest = 0;
        __builtin_memcpy(&__rest, __bytes, __size);
        __hash = (__hash ^ __rest) * __factor;
    }
    return __folded(__folded(__hash) * __factor);
}

/// The primes are those that bucket_count() gives under g++ 12. No more fit in the memory.
inline size_t __bucket_count_for(size_t __least) {
    // clang-format off
    static constexpr unsigned __primes[] = {
        2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89,
        97, 103, 109, 113, 127, 137, 139, 149, 157, 167, 179, 193, 199, 211, 227, 241, 257, 277,
        293, 313, 337, 359, 383, 409, 439, 467, 503, 541, 577, 619, 661, 709, 761, 823, 887, 953,
        1031, 1109, 1193, 1289, 1381, 1493, 1613, 1741, 1879, 2029, 2179, 2357, 2549, 2753, 2971,
        3209, 3469, 3739, 4027, 4349, 4703, 5087, 5503, 5953, 6427, 6949, 7517, 8123, 8783, 9497,
        10273, 11113, 12011, 12983, 14033, 15173, 16411, 17749, 19183, 20753, 22447, 24281, 26267,
        28411, 30727, 33223, 35933, 38873, 42043, 45481, 49201, 53201, 57557, 62233, 67307, 72817,
        78779, 85229, 92203, 99733, 107897, 116731, 126271, 136607, 147793, 159871, 172933, 187091,
        202409, 218971, 236897, 256279, 277261, 299951, 324503, 351061, 379787, 410857, 444487,
        480881, 520241, 562841, 608903, 658753, 712697, 771049, 834181, 902483, 976369, 1056323,
        1142821, 1236397, 1337629, 1447153, 1565659, 1693859, 1832561, 1982627, 2144977, 2320627,
        2510653, 2716249, 2938679, 3179303, 3439651, 3721303, 4026031, 4355707, 4712381, 5098259,
        5515729, 5967347, 6456007, 6984629, 7556579, 8175383, 8844859, 9569143, 10352717, 11200489,
        12117689, 13109983, 14183539, 15345007, 16601593, 17961079, 19431899, 21023161, 22744717,
        24607243, 26622317, 28802401, 31160981, 33712729, 36473443, 39460231, 42691603, 46187573,
        49969847, 54061849, 58488943, 63278561, 68460391, 74066549, 80131819, 86693767, 93793069,
        101473717, 109783337, 118773397, 128499677, 139022417, 150406843, 162723577, 176048909,
        190465427, 206062531, 222936881, 241193053, 260944219, 282312799};
    // clang-format on
    for (const size_t __prime : __primes) {
        if (__prime >= __least) {
            return __prime;
        }
    }
    return __least;
}

}  // namespace std::__gcc
