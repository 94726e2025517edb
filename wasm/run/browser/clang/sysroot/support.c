// Linked into every program: files, endings, and what glibc does otherwise than musl.
// The linker sends the calls of each NAME to __wrap_NAME.
#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "host.h"

HOST(int, open)(const char* path, int flags);
HOST(int, size_of)(const char* path);
HOST(int, duplicate)(int from, int to);
HOST(void, sleep)(double milliseconds);
HOST(void, abort)(void);
HOST(void, assert_failed)(const char* condition, int line);
HOST(void, lack)(const char* what);

// This follows the program's globals, so that a small overrun meets zeros and spoils nothing.
char __after_globals[1 << 16];

// The sizes of these decide the result of mixing C's streams with C++'s.
enum { glibc_buffer_size = 4096, musl_unget_size = 8 };
static char input_buffer[musl_unget_size + glibc_buffer_size];
static char output_buffer[musl_unget_size + glibc_buffer_size];

__attribute__((constructor(10))) static void set_buffers(void) {
    setvbuf(stdin, input_buffer, _IOFBF, sizeof input_buffer);
    setvbuf(stdout, output_buffer, _IOFBF, sizeof output_buffer);
}

int __syscall_openat(int folder, const char* path, int flags, ...) {
    return host_open(path, flags);
}

int __syscall_dup3(int from, int to, int flags) {
    return host_duplicate(from, to);
}

int __syscall_fcntl64(int descriptor, int command, ...) {
    return 0;
}

// Programs ask this to tell their author's machine from the judge.
int __syscall_faccessat(int folder, const char* path, int mode, int flags) {
    return -ENOENT;
}

// A checker asks this about the folder for its feedback. The working folder is the only one.
int __syscall_stat64(const char* path, struct stat* status) {
    const bool is_folder = path[0] == '.' && path[1 + strspn(path + 1, "/")] == '\0';
    const int size = is_folder ? 0 : host_size_of(path);
    if (size < 0) {
        return size;
    }
    *status = (struct stat){.st_mode = (is_folder ? S_IFDIR : S_IFREG) | S_IRWXU, .st_size = size};
    return 0;
}

int __syscall_fstat64(int descriptor, void* status) {
    host_lack("fstat");
    return -ENOSYS;
}

void __wrap_emscripten_thread_sleep(double milliseconds) {
    host_sleep(milliseconds);
}

int __real_emscripten_resize_heap(size_t size);

// Growing the memory is slow, so this asks for some to spare.
int __wrap_emscripten_resize_heap(size_t size) {
    const size_t spare = 8 << 20;
    return size < UINT32_MAX - spare &&
           (__real_emscripten_resize_heap(size + spare) || __real_emscripten_resize_heap(size));
}

void __wrap_abort(void) {
    host_abort();
}

void __wrap___assert_fail(const char* condition, const char* file, int line, const char* function) {
    host_assert_failed(condition, line);
}

int __wrap_pthread_create(void* thread, const void* attributes, void* run, void* argument) {
    host_lack("threads");
    return EAGAIN;
}

int __wrap_fork(void) {
    host_lack("processes");
    return -1;
}

// runtime.ts has given such a program the larger stack already.
int __wrap_setrlimit(int resource, const void* limit) {
    return 0;
}

// On a judge, system("pause") finds no such command, and the program goes on.
WEAK int system(const char* command) {
    return -1;
}

// musl refuses a whole format for a conversion that only glibc knows: %Ld, %llf, %I64d, or the lone
// percent sign of "%d%\n". This writes the same format in standard C, which may be twice as long.
static const char* standard_format(const char* format, char* standard) {
    char* out = standard;
    while (*format != '\0') {
        if ((*out++ = *format++) != '%') {
            continue;
        }
        format += *format == 'I' ? 1 : 0;
        const char* const size = format + strspn(format, "0123456789.*$-+ #'");
        const char* const conversion = size + strspn(size, "hljztLq");

        if (*conversion == '\0') {
            --out;
            break;
        }
        if (*conversion == '%') {
            format = conversion + 1;
            *out++ = '%';
        } else if (strchr("diouxXaefgAEFGcspnCS[m", *conversion) == NULL) {
            *out++ = '%';
        } else if (*size == 'L' || *size == 'q' || (size[0] == 'l' && size[1] == 'l')) {
            out = mempcpy(out, format, size - format);
            out = stpcpy(out, strchr("aefgAEFG", *conversion) == NULL ? "ll" : "L");
            format = conversion;
        }
    }
    *out = '\0';
    return standard;
}

int __real_vfprintf(FILE* file, const char* format, va_list arguments);
int __real_vfscanf(FILE* file, const char* format, va_list targets);

int __wrap_vfprintf(FILE* file, const char* format, va_list arguments) {
    char standard[(2 * strlen(format)) + 1];
    return __real_vfprintf(file, standard_format(format, standard), arguments);
}

// The optimiser sends here the calls that print no double, or no long double.
__attribute__((alias("__wrap_vfprintf"))) int __wrap_vfiprintf(FILE*, const char*, va_list);
__attribute__((alias("__wrap_vfprintf"))) int __wrap___small_vfprintf(FILE*, const char*, va_list);

int vsniprintf(char* text, size_t size, const char* format, va_list arguments);

// Programs append with sprintf(text, "%s...", text). musl's empties the text first. Its variant for
// integers writes in place, as glibc does, and reaches the full vfprintf above.
int __wrap_vsprintf(char* text, const char* format, va_list arguments) {
    return vsniprintf(text, INT32_MAX, format, arguments);
}

int __wrap_vfscanf(FILE* file, const char* format, va_list targets) {
    char standard[(2 * strlen(format)) + 1];
    return __real_vfscanf(file, standard_format(format, standard), targets);
}

// musl's first number is 0, which spoils a hash whose base is rand(). These are glibc's numbers:
// each is the sum of those that came 3 and 31 before it.
enum { short_lag = 3, long_lag = 31 };
static uint32_t recent[long_lag];
static size_t oldest;
static bool is_seeded;

static int next_random(void) {
    const uint32_t sum = recent[oldest] += recent[(oldest + long_lag - short_lag) % long_lag];
    oldest = (oldest + 1) % long_lag;
    return (int)(sum / 2);
}

WEAK void srand(unsigned seed) {
    int64_t value = seed == 0 ? 1 : (int32_t)seed;
    for (int index = 0; index < long_lag; ++index) {
        recent[index] = (uint32_t)value;
        value = ((value * 16807 % INT32_MAX) + INT32_MAX) % INT32_MAX;
    }
    oldest = short_lag;
    is_seeded = true;
    for (int skipped = 0; skipped < 10 * long_lag; ++skipped) {
        next_random();
    }
}

WEAK int rand(void) {
    if (!is_seeded) {
        srand(1);
    }
    return next_random();
}

typedef int (*Comparison)(const void*, const void*);

static void merge_sort(char* items, size_t count, size_t size, Comparison compare, char* spare) {
    if (count < 2) {
        return;
    }
    char* const middle = items + (count / 2 * size);
    char* const end = items + (count * size);
    merge_sort(items, count / 2, size, compare, spare);
    merge_sort(middle, count - (count / 2), size, compare, spare);

    char* left = items;
    char* right = middle;
    char* merged = spare;
    for (; left < middle; merged += size) {
        char** const next = right == end || compare(left, right) <= 0 ? &left : &right;
        memcpy(merged, *next, size);
        *next += size;
    }
    memcpy(items, spare, merged - spare);
}

// Programs come to rely on glibc's merge sort: it keeps equal items in order, and works with a
// comparison that gives only 0 or 1.
WEAK void qsort(void* items, size_t count, size_t size, Comparison compare) {
    char* const spare = malloc(count * size);
    if (spare == NULL) {
        abort();
    }
    merge_sort(items, count, size, compare, spare);
    free(spare);
}
