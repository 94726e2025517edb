#pragma once

#include <stdbool.h>
#include <stddef.h>

// Reports the first byte that is not the program's own, and stops it at one outside its memory.
void __check_range(const void* start, size_t size, bool is_write);
