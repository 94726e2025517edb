// All of the project's SIMD: four operations on a block of sixteen bytes. Each also has a scalar
// version, which the native build uses and which is tested to give the same results.
#pragma once

#include "text/byte_tables.hpp"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace jumpboard {

inline constexpr int block_size = 16;

/// Bit i stands for byte i of a block.
using BlockMask = unsigned;
inline constexpr BlockMask whole_block = 0xFFFF;

namespace scalar {

inline BlockMask equal_to(const char* block, char wanted) {
    BlockMask mask = 0;
    for (int index = 0; index < block_size; ++index) {
        mask |= block[index] == wanted ? 1U << index : 0;
    }
    return mask;
}

inline BlockMask within(const char* block, char first, char last) {
    BlockMask mask = 0;
    for (int index = 0; index < block_size; ++index) {
        const auto code = static_cast<signed char>(block[index]);
        mask |= code >= first && code <= last ? 1U << index : 0;
    }
    return mask;
}

inline BlockMask members_of(const char* block, const ByteSet& set) {
    BlockMask mask = 0;
    for (int index = 0; index < block_size; ++index) {
        mask |= set.contains(block[index]) ? 1U << index : 0;
    }
    return mask;
}

template <class Table>
void replace(const char* block, const Table& table, char* result) {
    for (int index = 0; index < block_size; ++index) {
        result[index] = table[block[index]];
    }
}

}  // namespace scalar

#ifdef __wasm_simd128__
namespace simd {

inline BlockMask equal_to(const char* block, char wanted) {
    return wasm_i8x16_bitmask(wasm_i8x16_eq(wasm_v128_load(block), wasm_i8x16_splat(wanted)));
}

inline BlockMask within(const char* block, char first, char last) {
    // Moved so that `last` is the largest signed byte, the range needs only one comparison.
    const v128_t moved = wasm_i8x16_add(wasm_v128_load(block), wasm_i8x16_splat(127 - last));
    return wasm_i8x16_bitmask(wasm_i8x16_gt(moved, wasm_i8x16_splat(126 - last + first)));
}

inline BlockMask members_of(const char* block, const ByteSet& set) {
    const v128_t bytes = wasm_v128_load(block);
    const v128_t row_bits = wasm_u8x16_const(1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0);
    const v128_t row = wasm_i8x16_swizzle(row_bits, wasm_u8x16_shr(bytes, 4));
    const v128_t column = wasm_i8x16_swizzle(wasm_v128_load(set.columns()),
                                             wasm_v128_and(bytes, wasm_u8x16_splat(15)));
    const v128_t outside = wasm_i8x16_eq(wasm_v128_and(row, column), wasm_i8x16_splat(0));
    return wasm_i8x16_bitmask(outside) ^ whole_block;
}

template <class Table>
void replace(const char* block, const Table& table, char* result) {
    // A swizzle looks up in sixteen entries, and gives 0 for an index past them.
    const v128_t bytes = wasm_v128_load(block);
    v128_t replaced = bytes;
    for (unsigned part = 0; part < Table::size; part += block_size) {
        const v128_t index = wasm_i8x16_sub(bytes, wasm_u8x16_splat(Table::first + part));
        replaced = wasm_v128_xor(replaced,
                                 wasm_i8x16_swizzle(wasm_v128_load(table.flips() + part), index));
    }
    wasm_v128_store(result, replaced);
}

}  // namespace simd

namespace block = simd;
#else
namespace block = scalar;
#endif

}  // namespace jumpboard
