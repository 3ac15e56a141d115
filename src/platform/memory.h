/* memory.h - large allocations. */
#ifndef OUTFLANK_PLATFORM_MEMORY_H
#define OUTFLANK_PLATFORM_MEMORY_H

#include <stddef.h>

/* Returns zeroed memory aligned to a cache line, on huge pages where the system grants them, or
 * NULL. Pages cost nothing until they are touched. */
void *memory_reserve(size_t bytes);

/* Releases what memory_reserve() returned for the same `bytes`. Accepts NULL. */
void memory_release(void *memory, size_t bytes);

#endif
