/* string_pool.h - names, events and dates, each kept once and known by a small number. */
#ifndef OUTFLANK_DATABASE_STRING_POOL_H
#define OUTFLANK_DATABASE_STRING_POOL_H

#include "base/checksum_set.h"

typedef uint32_t StringId;

/* A zeroed StringPool is empty. */
typedef struct {
    char **strings; /* By StringId. */
    uint32_t count;
    size_t capacity;
    ChecksumSet ids; /* Holds the id plus one for the checksum of each string. */
} StringPool;

void string_pool_release(StringPool *pool);

/* Finds the string or adds a copy. Returns false if memory is short. */
bool string_pool_add(StringPool *pool, const char *string, StringId *out);

#endif
