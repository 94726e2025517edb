// Linked into every program: what a judge's C library has and WASI's lacks, and the calls that
// report to checks.ts.
#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define HOST(name) __attribute__((import_module("env"), import_name(#name))) void host_##name

// A program may have its own function of the same name.
#define WEAK __attribute__((weak))

HOST(tick)(void);
HOST(abort)(int is_out_of_memory);
HOST(assert_failed)(const char* condition, int line);
HOST(library_failed)(const char* message);
HOST(start_thread)(void);
HOST(globals_overrun)(void);

// This follows the program's globals, so that a small overrun meets zeros and spoils nothing.
static volatile struct {
    char padding[1 << 16];
    unsigned blocks;
    bool can_unget;
    int last_taken;
} state;

// The sanitizer cannot see an overrun through a pointer, but one past the last global leaves a mark.
__attribute__((destructor)) static void check_padding(void) {
    for (int offset = 0; offset < 256; ++offset) {
        if (state.padding[offset] != 0) {
            host_globals_overrun();
            return;
        }
    }
}

void __sanitizer_cov_trace_pc(void) {
    if (++state.blocks % 1024 == 0) {
        host_tick();
    }
}

// A failed `new` ends here too.
void abort(void) {
    host_abort(errno == ENOMEM);
    __builtin_trap();
}

void __assert_fail(const char* condition, const char* file, int line, const char* function) {
    host_assert_failed(condition, line);
    __builtin_trap();
}

// The C++ library was built without exceptions, and calls this where it would throw one.
void verbose_abort(const char* format, ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");
void verbose_abort(const char* format, ...) {
    char message[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    host_library_failed(message);
}

void* __cxa_allocate_exception(size_t size) {
    return malloc(size);
}

void __cxa_free_exception(void* exception) {
    free(exception);
}

int pthread_create(void* thread, const void* attributes, void* (*run)(void*), void* argument) {
    host_start_thread();
    return 0;
}

WEAK char* gets(char* line) {
    int next = getchar();
    if (next == EOF) {
        return NULL;
    }
    char* end = line;
    for (; next != EOF && next != '\n'; next = getchar()) {
        *end++ = (char)next;
    }
    *end = '\0';
    return line;
}

// On a judge, system("pause") finds no such command, and the program goes on.
WEAK int system(const char* command) {
    return -1;
}

// These replace libc++'s unoptimised reading of `cin`, which takes a microsecond a character. Like
// it, they go through stdin, so that a program may mix `cin` with `scanf`.
#define CIN(method) __asm__("_ZNSt3__210__stdinbufIcE" method)

int cin_peek(void* buffer) CIN("9underflowEv");
int cin_take(void* buffer) CIN("5uflowEv");
int cin_put_back(void* buffer, int character) CIN("9pbackfailEi");

int cin_peek(void* buffer) {
    return ungetc(getc(stdin), stdin);
}

int cin_take(void* buffer) {
    state.can_unget = true;
    return state.last_taken = getc(stdin);
}

// EOF stands for the character that was taken last.
int cin_put_back(void* buffer, int character) {
    if (character == EOF && state.can_unget) {
        character = state.last_taken;
    }
    state.can_unget = false;
    return ungetc(character, stdin);
}
