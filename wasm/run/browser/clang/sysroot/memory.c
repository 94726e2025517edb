// The checked build's side of AddressSanitizer. Each 8 bytes of memory have a shadow byte at an
// eighth of their address: 0 if the program may use all 8, or how many it may use, or a mark that
// says why it may use none. The compiler marks the stack, and calls these functions for the rest.
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "host.h"
#include "shadow.h"

// bad-access.ts knows these too.
enum Mark {
    before_local_array = 0xca,
    after_local_array = 0xcb,
    around_global = 0xf9,
    before_block = 0xfa,
    after_block = 0xfb,
    freed = 0xfd,
};

struct Global {
    uintptr_t start;
    size_t size;
    size_t size_with_margin;
    const char* name;
    uintptr_t unused[4];
};

HOST(void, bad_access)(uintptr_t address, bool is_write, const struct Global* all, size_t count);
HOST(void, wild_access)(uintptr_t address);
HOST(void, overrun)(void);
HOST(void, bad_free)(void);
HOST(void, out_of_room)(void);

extern char __global_base[], __stack_high[], __after_globals[];

// This file is linked just before the program, so the margin comes before its globals.
static volatile struct {
    const struct Global* globals;
    size_t global_count;
    uintptr_t last_bad_write;
    bool has_reported;
    _Alignas(64) char margin[1024];
} state;

static int8_t* shadow_of(uintptr_t address) {
    return (int8_t*)(address / 8);
}

static void mark(uintptr_t start, uintptr_t end, int value) {
    memset(shadow_of(start), value, (end - start) / 8);
}

// Marks from the end of an object, which may lie inside a group of 8.
static void mark_after(uintptr_t object_end, uintptr_t end, enum Mark value) {
    mark(object_end & ~7UL, end, value);
    if (object_end % 8 != 0) {
        *shadow_of(object_end) = (int8_t)(object_end % 8);
    }
}

static bool is_in_memory(uintptr_t address) {
    return address >= (uintptr_t)__global_base && address < __builtin_wasm_memory_size(0) << 16;
}

static bool is_usable(uintptr_t address) {
    const int8_t usable = *shadow_of(address);
    return usable == 0 || (int8_t)(address % 8) < usable;
}

// The first address from `start` up to `end` that is, or is not, usable. Else `end`.
static uintptr_t first_that(bool usable, uintptr_t start, uintptr_t end) {
    uintptr_t address = start;
    while (address < end && is_usable(address) != usable) {
        address = *shadow_of(address) == 0 ? (address | 7) + 1 : address + 1;
    }
    return address < end ? address : end;
}

// True if this bad write, or the next of a row of them, goes through the margin into other data.
static bool passes_margin(uintptr_t bad, uintptr_t end) {
    const uintptr_t stride = bad - state.last_bad_write;
    state.last_bad_write = bad;
    return first_that(true, bad, end) < end || (stride <= 16 && is_usable(bad + stride));
}

__attribute__((noinline)) void __check_range(const void* start, size_t size, bool is_write) {
    const uintptr_t end = (uintptr_t)start + size;
    if (size > 0 && (!is_in_memory((uintptr_t)start) || !is_in_memory(end - 1))) {
        host_wild_access((uintptr_t)start);
    }
    const uintptr_t bad = first_that(false, (uintptr_t)start, end);
    if (bad < end && !state.has_reported) {
        state.has_reported = true;
        host_bad_access(bad, is_write, state.globals, state.global_count);
    }
    if (bad < end && is_write && passes_margin(bad, end)) {
        host_overrun();
    }
}

static inline void check(uintptr_t address, size_t size, bool is_write) {
    if (!is_in_memory(address) || !is_usable(address) || !is_usable(address + size - 1)) {
        __check_range((const void*)address, size, is_write);
    }
}

#define CHECKS_OF_SIZE(size)                               \
    void __asan_load##size##_noabort(uintptr_t address) {  \
        check(address, size, false);                       \
    }                                                      \
    void __asan_store##size##_noabort(uintptr_t address) { \
        check(address, size, true);                        \
    }

CHECKS_OF_SIZE(1)
CHECKS_OF_SIZE(2)
CHECKS_OF_SIZE(4)
CHECKS_OF_SIZE(8)
CHECKS_OF_SIZE(16)

void __asan_loadN_noabort(const void* start, size_t size) {
    __check_range(start, size, false);
}

void __asan_storeN_noabort(const void* start, size_t size) {
    __check_range(start, size, true);
}

void* __asan_memmove(void* to, const void* from, size_t size) {
    __check_range(from, size, false);
    __check_range(to, size, true);
    return memmove(to, from, size);
}

void* __asan_memcpy(void* to, const void* from, size_t size) {
    return __asan_memmove(to, from, size);
}

void* __asan_memset(void* to, int value, size_t size) {
    __check_range(to, size, true);
    return memset(to, value, size);
}

void __asan_init(void) {
    mark((uintptr_t)state.margin, (uintptr_t)state.margin + sizeof state.margin, around_global);
    mark((uintptr_t)__after_globals, (uintptr_t)__after_globals + (1 << 16), around_global);
}

void __asan_register_globals(const struct Global* all, size_t count) {
    state.globals = all;
    state.global_count = count;
    for (const struct Global* each = all; each < all + count; ++each) {
        mark_after(each->start + each->size, each->start + each->size_with_margin, around_global);
    }
}

void __asan_unregister_globals(const struct Global* all, size_t count) {}
void __asan_version_mismatch_check_v8(void) {}
void __asan_before_dynamic_init(const char* file) {}
void __asan_after_dynamic_init(void) {}

#define SET_SHADOW(value)                                       \
    void __asan_set_shadow_##value(void* shadow, size_t size) { \
        memset(shadow, 0x##value, size);                        \
    }

SET_SHADOW(00)
SET_SHADOW(f1)
SET_SHADOW(f2)
SET_SHADOW(f3)

// The compiler leaves 32 bytes on each side of a variable-length array, and aligns it to 32.
void __asan_alloca_poison(uintptr_t start, size_t size) {
    mark(start - 32, start, before_local_array);
    mark_after(start + size, ((start + size + 31) & ~31UL) + 32, after_local_array);
}

void __asan_allocas_unpoison(uintptr_t start, uintptr_t end) {
    if (start != 0 && start < end) {
        mark(start, end, 0);
    }
}

// A throw or a longjmp leaves frames without taking their marks away.
void __asan_handle_no_return(void) {
    mark((uintptr_t)__builtin_frame_address(0), (uintptr_t)__stack_high, 0);
}

// The heap is the usual one, with a margin around each block. A freed block is used again at once,
// as on a judge, so that a program which does not clear it meets the old contents here too.
void* emscripten_builtin_memalign(size_t alignment, size_t size);
void emscripten_builtin_free(void* start);

struct Header {
    void* start;
    size_t size;
    char margin[16];
};

static struct Header* header_of(void* block) {
    const uintptr_t address = (uintptr_t)block;
    if (!is_in_memory(address) || *shadow_of(address - 1) != (int8_t)before_block) {
        host_bad_free();
    }
    return (struct Header*)block - 1;
}

static size_t with_margin(size_t size) {
    return (size + (size / 4) + 32) & ~7UL;
}

void* aligned_alloc(size_t alignment, size_t size) {
    const size_t before = alignment > sizeof(struct Header) ? alignment : sizeof(struct Header);
    char* const start = size < UINT32_MAX
                            ? emscripten_builtin_memalign(alignment, before + with_margin(size))
                            : NULL;
    if (start == NULL) {
        host_out_of_room();
        return NULL;
    }

    const uintptr_t block = (uintptr_t)start + before;
    mark((uintptr_t)start, block, before_block);
    mark(block, block + size, 0);
    mark_after(block + size, block + with_margin(size), after_block);
    struct Header* const header = header_of((void*)block);
    header->start = start;
    header->size = size;
    return (void*)block;
}

int posix_memalign(void** block, size_t alignment, size_t size) {
    *block = aligned_alloc(alignment, size);
    return 0;
}

void* malloc(size_t size) {
    return aligned_alloc(sizeof(void*), size);
}

void* calloc(size_t count, size_t size) {
    return memset(malloc(count * size), 0, count * size);
}

void free(void* block) {
    if (block != NULL) {
        const struct Header* const header = header_of(block);
        mark((uintptr_t)header->start, (uintptr_t)block + with_margin(header->size), freed);
        emscripten_builtin_free(header->start);
    }
}

void* realloc(void* block, size_t size) {
    const size_t old_size = block == NULL ? 0 : header_of(block)->size;
    void* const moved = memcpy(malloc(size), block, old_size < size ? old_size : size);
    free(block);
    return moved;
}
