#include "platform/memory.h"

#include <stdint.h>
#include <stdlib.h>

#include "base/compiler.h"

/* calloc() gets large blocks already zeroed, where aligned_alloc() and memset() would touch every
 * page. So this aligns by hand, and keeps the offset in the byte before the block. */
void *memory_reserve(size_t bytes)
{
    unsigned char *const block =
        bytes > 0 && bytes <= SIZE_MAX / 2 ? calloc(bytes + CACHE_LINE_BYTES, 1) : NULL;
    if (block == NULL) {
        return NULL;
    }
    const size_t offset = CACHE_LINE_BYTES - (uintptr_t)block % CACHE_LINE_BYTES;
    block[offset - 1] = (unsigned char)offset;
    return block + offset;
}

bool memory_map(void *memory, size_t bytes, FILE *file)
{
    return fread(memory, 1, bytes, file) == bytes;
}

void memory_release(void *memory, size_t bytes)
{
    (void)bytes;
    unsigned char *const aligned = memory;
    if (aligned != NULL) {
        free(aligned - aligned[-1]);
    }
}
