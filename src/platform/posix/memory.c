#include "platform/memory.h"

#include <stdint.h>
#include <sys/mman.h>

enum { HUGE_PAGE_BYTES = 2 << 20 };

static size_t whole_huge_pages(size_t bytes)
{
    return (bytes + HUGE_PAGE_BYTES - 1) / HUGE_PAGE_BYTES * HUGE_PAGE_BYTES;
}

void *memory_reserve(size_t bytes)
{
    if (bytes == 0 || bytes > SIZE_MAX / 2) {
        return NULL;
    }
    /* Only an aligned range gets huge pages, so map one too many and trim both ends. */
    const size_t wanted = whole_huge_pages(bytes);
    char *const mapped = mmap(NULL, wanted + HUGE_PAGE_BYTES, PROT_READ | PROT_WRITE,
                              MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) { /* NOLINT(performance-no-int-to-ptr): the system's macro. */
        return NULL;
    }
    const size_t head = whole_huge_pages((uintptr_t)mapped) - (uintptr_t)mapped;
    if (head > 0) {
        munmap(mapped, head);
    }
    munmap(mapped + head + wanted, HUGE_PAGE_BYTES - head);
#if defined(MADV_HUGEPAGE)
    if (bytes >= HUGE_PAGE_BYTES / 2) {
        madvise(mapped + head, wanted, MADV_HUGEPAGE);
    }
#endif
    return mapped + head;
}

bool memory_map(void *memory, size_t bytes, FILE *file)
{
    return bytes == 0 ||
           mmap(memory, bytes, PROT_READ, MAP_PRIVATE | MAP_FIXED, fileno(file), 0) == memory;
}

void memory_release(void *memory, size_t bytes)
{
    if (memory != NULL) {
        munmap(memory, whole_huge_pages(bytes));
    }
}
