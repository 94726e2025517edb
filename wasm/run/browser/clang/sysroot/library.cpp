// Linked into every C++ program: cin and cout as GCC's library has them, and word of each throw.
// The linker sends the calls of each NAME to __wrap_NAME.
#include <wasi/api.h>

#include <chrono>
#include <cstdio>
#include <ctime>
#include <iostream>
#include <thread>
#include <typeinfo>
#include <utility>

#include "host.h"

namespace {

constexpr int buffer_size = 8191;

/// After sync_with_stdio(false), cin reads ahead by itself, and scanf no longer sees that text.
class OwnInput : public std::streambuf {
protected:
    int underflow() override {
        // The first byte keeps the last one read, for unget.
        buffer_[0] = gptr() == nullptr ? '\0' : gptr()[-1];
        const __wasi_iovec_t piece = {reinterpret_cast<uint8_t*>(buffer_ + 1), buffer_size};
        __wasi_size_t size = 0;
        if (__wasi_fd_read(0, &piece, 1, &size) != 0 || size == 0) {
            return EOF;
        }
        setg(buffer_, buffer_ + 1, buffer_ + 1 + size);
        return traits_type::to_int_type(*gptr());
    }

    int pbackfail(int character) override {
        if (gptr() == eback() || character == EOF) {
            return EOF;
        }
        gbump(-1);
        *gptr() = static_cast<char>(character);
        return character;
    }

private:
    char buffer_[1 + buffer_size];
};

/// And cout keeps its text apart from printf's.
/// It has no room until its first overflow, by which steps/buffers.ts learns of it.
class OwnOutput : public std::streambuf {
protected:
    int sync() override {
        const __wasi_ciovec_t piece = {reinterpret_cast<uint8_t*>(pbase()),
                                       static_cast<__wasi_size_t>(pptr() - pbase())};
        __wasi_size_t size = 0;
        setp(pbase(), epptr());
        return piece.buf_len == 0 || __wasi_fd_write(1, &piece, 1, &size) == 0 ? 0 : -1;
    }

    int overflow(int character) override {
        const bool failed = sync() != 0;
        setp(buffer_, buffer_ + buffer_size);
        if (character != EOF) {
            sputc(static_cast<char>(character));
        }
        return failed ? EOF : traits_type::not_eof(character);
    }

private:
    char buffer_[buffer_size];
};

bool is_synced = true;
int last_taken = EOF;

}  // namespace

// Emscripten leaves this out of a library without threads.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): libc++ names it
void std::this_thread::sleep_for(const std::chrono::nanoseconds& __ns) {
    const timespec span = {__ns.count() / std::nano::den,
                           static_cast<long>(__ns.count() % std::nano::den)};
    nanosleep(&span, nullptr);
}

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker's names
extern "C" {

bool sync_with_stdio(bool wanted) __asm__("__wrap__ZNSt3__28ios_base15sync_with_stdioEb");
bool sync_with_stdio(bool wanted) {
    const bool was_synced = is_synced;
    if (is_synced && !wanted) {
        is_synced = false;
        std::fflush(stdout);
        const std::ios_base::Init streams;
        std::cin.rdbuf(new OwnInput);
        std::cout.rdbuf(new OwnOutput);
    }
    return was_synced;
}

// These replace libc++'s reading of a synced cin, which takes a microsecond a character. Like it,
// they go through stdin, so that a program may mix cin with scanf.
#define CIN(method) __asm__("_ZNSt3__210__stdinbufIcE" method)

int cin_peek(void* buffer) CIN("9underflowEv");
int cin_take(void* buffer) CIN("5uflowEv");
int cin_put_back(void* buffer, int character) CIN("9pbackfailEi");

int cin_peek(void* /*buffer*/) {
    return std::ungetc(std::getc(stdin), stdin);
}

int cin_take(void* /*buffer*/) {
    return last_taken = std::getc(stdin);
}

// EOF stands for the character that was taken last.
int cin_put_back(void* /*buffer*/, int character) {
    const int last = std::exchange(last_taken, EOF);
    return std::ungetc(character == EOF ? last : character, stdin);
}

HOST(void, thrown)(const char* type);
HOST(void, terminate)();
WEAK void __asan_handle_no_return();
void __real___cxa_throw(void* exception, const std::type_info* type, void* destructor);

void __wrap___cxa_throw(void* exception, const std::type_info* type, void* destructor) {
    host_thrown(type->name());
    if (__asan_handle_no_return != nullptr) {
        __asan_handle_no_return();
    }
    __real___cxa_throw(exception, type, destructor);
}

void __wrap__ZSt9terminatev() {
    host_terminate();
}

}  // extern "C"
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
