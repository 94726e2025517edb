// How the code that is linked into every program calls the page: see checks.ts and system.ts.
#pragma once

#define HOST(type, name) __attribute__((import_module("env"), import_name(#name))) type host_##name

// A program may have its own function of the same name.
#define WEAK __attribute__((weak))
