#include "database/string_pool.h"

#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"

enum { FIRST_CAPACITY = 64 };

void string_pool_release(StringPool *pool)
{
    for (uint32_t i = 0; i < pool->count; i++) {
        free(pool->strings[i]);
    }
    free((void *)pool->strings);
    checksum_set_release(&pool->ids);
    *pool = (StringPool){0};
}

static bool append(StringPool *pool, const char *string, size_t length)
{
    if (pool->count == pool->capacity) {
        const size_t capacity = 2 * pool->capacity + FIRST_CAPACITY;
        char **const strings = (char **)realloc((void *)pool->strings, capacity * sizeof *strings);
        if (strings == NULL) {
            return false;
        }
        pool->strings = strings;
        pool->capacity = capacity;
    }
    char *const copy = malloc(length + 1);
    if (copy != NULL) {
        pool->strings[pool->count++] = memcpy(copy, string, length + 1);
    }
    return copy != NULL;
}

bool string_pool_add(StringPool *pool, const char *string, StringId *out)
{
    const size_t length = strlen(string);
    uint64_t *const slot =
        checksum_set_count(&pool->ids, checksum_add(CHECKSUM_START, string, length));
    if (slot == NULL) {
        return false;
    }
    if (*slot == 0 || strcmp(pool->strings[*slot - 1], string) != 0) {
        if (!append(pool, string, length)) {
            return false;
        }
        *slot = pool->count;
    }
    *out = (StringId)(*slot - 1);
    return true;
}
