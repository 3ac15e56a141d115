#include "platform/memory.h"

#include "platform/win32/system.h"

/* Large pages are not asked for: they need a privilege that users do not have by default, and they
 * are all committed at once. */
void *memory_reserve(size_t bytes)
{
    return VirtualAlloc(NULL, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

bool memory_map(void *memory, size_t bytes, FILE *file)
{
    return fread(memory, 1, bytes, file) == bytes;
}

void memory_release(void *memory, size_t bytes)
{
    (void)bytes;
    if (memory != NULL) {
        VirtualFree(memory, 0, MEM_RELEASE);
    }
}
