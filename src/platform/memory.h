/* memory.h - large allocations. */
#ifndef OUTFLANK_PLATFORM_MEMORY_H
#define OUTFLANK_PLATFORM_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* Returns zeroed memory aligned to a cache line, on huge pages where the system grants them, or
 * NULL. Pages cost nothing until they are touched. */
void *memory_reserve(size_t bytes);

/* Makes reserved `memory` start with the `bytes` of a `file` that stands at its start. Where the
 * system can, each page is read when it is used and dropped when memory is short. */
bool memory_map(void *memory, size_t bytes, FILE *file);

/* Releases what memory_reserve() returned for the same `bytes`. Accepts NULL. */
void memory_release(void *memory, size_t bytes);

#endif
