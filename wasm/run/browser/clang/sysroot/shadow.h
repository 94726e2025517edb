#pragma once

#include <stdbool.h>
#include <stddef.h>

// Reports the first byte that is not the program's own. Stops the program at one outside its
// memory, and at a write that would spoil other data.
void __check_range(const void* start, size_t size, bool is_write);
