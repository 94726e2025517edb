// The C library is built without checks. In a checked build, the linker sends the calls of its
// likeliest overrunners here.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shadow.h"

size_t __real_strlen(const char* text);
char* __real_strcpy(char* to, const char* from);
char* __real_strncpy(char* to, const char* from, size_t size);
char* __real_strcat(char* to, const char* from);
char* __real_gets(char* line);
char* __real_fgets(char* line, int size, FILE* file);

static size_t checked_length(const char* text, bool is_write) {
    __check_range(text, 1, is_write);
    const size_t length = __real_strlen(text);
    __check_range(text, length + 1, is_write);
    return length;
}

static char* written(char* text) {
    if (text != NULL) {
        checked_length(text, true);
    }
    return text;
}

size_t __wrap_strlen(const char* text) {
    return checked_length(text, false);
}

char* __wrap_strcpy(char* to, const char* from) {
    __check_range(to, checked_length(from, false) + 1, true);
    return __real_strcpy(to, from);
}

char* __wrap_strncpy(char* to, const char* from, size_t size) {
    __check_range(to, size, true);
    return __real_strncpy(to, from, size);
}

char* __wrap_strcat(char* to, const char* from) {
    return written(__real_strcat(to, from));
}

char* __wrap_gets(char* line) {
    return written(__real_gets(line));
}

char* __wrap_fgets(char* line, int size, FILE* file) {
    return written(__real_fgets(line, size, file));
}

int __wrap_sprintf(char* text, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsprintf(text, format, arguments);
    va_end(arguments);
    written(text);
    return length;
}

// How many bytes scanf stores for a number with this size letter, such as the l of %ld.
static size_t number_size(const char* modifier, char conversion) {
    if (strchr("aefgAEFG", conversion) != NULL) {
        return *modifier == 'L'   ? sizeof(long double)
               : *modifier == 'l' ? sizeof(double)
                                  : sizeof(float);
    }
    if (*modifier == 'h') {
        return modifier[1] == 'h' ? sizeof(char) : sizeof(short);
    }
    return *modifier == conversion && conversion != 'p' ? sizeof(int) : sizeof(long);
}

// Checks what the first `count` conversions of the format have stored.
static void check_scanned(const char* format, int count, va_list targets) {
    for (const char* at = strchr(format, '%'); at != NULL && count >= 0; at = strchr(at + 1, '%')) {
        const bool is_skipped = at[1] == '*';
        char* modifier = NULL;
        const size_t width = strtoul(at + (is_skipped ? 2 : 1), &modifier, 10);
        at = modifier + strspn(modifier, "hljztLq");
        const char conversion = *at;
        if (conversion == '[') {
            at = strchr(at + (at[1] == '^' ? 3 : 2), ']');
        }
        if (at == NULL || conversion == '\0') {
            return;
        }
        if (is_skipped || conversion == '%') {
            continue;
        }

        char* const target = va_arg(targets, char*);
        if (count == 0) {
            // musl does not count a conversion with a null target, where glibc crashes.
            __check_range(target, target == NULL ? 1 : 0, true);
            return;
        }
        count -= conversion == 'n' ? 0 : 1;
        if (conversion == 's' || conversion == '[') {
            checked_length(target, true);
        } else if (conversion == 'c') {
            __check_range(target, width == 0 ? 1 : width, true);
        } else {
            __check_range(target, number_size(modifier, conversion), true);
        }
    }
}

#define SCAN(call)                         \
    va_list targets;                       \
    va_start(targets, format);             \
    const int count = call;                \
    va_end(targets);                       \
    va_start(targets, format);             \
    check_scanned(format, count, targets); \
    va_end(targets);                       \
    return count

int __wrap_scanf(const char* format, ...) {
    SCAN(vscanf(format, targets));
}

int __wrap_fscanf(FILE* file, const char* format, ...) {
    SCAN(vfscanf(file, format, targets));
}

int __wrap_sscanf(const char* text, const char* format, ...) {
    SCAN(vsscanf(text, format, targets));
}
