/* calloc() would touch every page of a table, which takes up to seconds and cannot be stopped.
 * Memory that the heap has only just gained is zero already, so this clears just the rest. */
#include "platform/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/compiler.h"

/* Where the heap last grew for this thread, or 0. */
static _Thread_local uintptr_t fresh_from;

/* The linker's --wrap sends malloc()'s calls of sbrk() here. */
void *__real_sbrk(intptr_t bytes);
void *__wrap_sbrk(intptr_t bytes);

void *__wrap_sbrk(intptr_t bytes)
{
    void *const old_end = __real_sbrk(bytes);
    if (bytes > 0 && (intptr_t)old_end != -1) {
        fresh_from = (uintptr_t)old_end;
    }
    return old_end;
}

void *memory_reserve(size_t bytes)
{
    void *memory = NULL;
    fresh_from = 0;
    if (bytes == 0 || bytes > SIZE_MAX / 2 ||
        posix_memalign(&memory, CACHE_LINE_BYTES, bytes) != 0) {
        return NULL;
    }
    const uintptr_t start = (uintptr_t)memory;
    const size_t used = fresh_from == 0 ? bytes : fresh_from > start ? fresh_from - start : 0;
    return memset(memory, 0, used < bytes ? used : bytes);
}

bool memory_map(void *memory, size_t bytes, FILE *file)
{
    return fread(memory, 1, bytes, file) == bytes;
}

void memory_release(void *memory, size_t bytes)
{
    (void)bytes;
    free(memory);
}
