// Takes the place of libc++'s __assertion_handler: a failed check is reported, and the program
// goes on, as it would on a judge.
#pragma once

#include <__config>
#include <__verbose_abort>

extern "C" void __library_misuse(const char* message);
extern "C" void __library_bad_index(const char* message, long index, unsigned long size);

#define _LIBCPP_ASSERTION_HANDLER(message) ::__library_misuse(message)

#define _LIBCPP_ASSERT_INDEX(holds, index, message) \
    ((holds) ? (void)0 : ::__library_bad_index(message, index, size()))
