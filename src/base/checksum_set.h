/* checksum_set.h - remembers checksums, to tell whether something has been seen before. */
#ifndef OUTFLANK_BASE_CHECKSUM_SET_H
#define OUTFLANK_BASE_CHECKSUM_SET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t key; /* 0 marks a free slot. */
    uint64_t count;
} ChecksumSlot;

/* A zeroed ChecksumSet is empty. It takes 32 to 64 bytes for each checksum. */
typedef struct {
    ChecksumSlot *slots; /* A hash table with linear probing. */
    size_t capacity;
    size_t count;
} ChecksumSet;

/* Adds `checksum`, and says whether it was there already. Returns false if memory is short. */
bool checksum_set_add(ChecksumSet *set, uint64_t checksum, bool *was_there);

/* Returns how often `checksum` has been added, for the caller to change until the next call.
 * Returns NULL if memory is short. */
uint64_t *checksum_set_count(ChecksumSet *set, uint64_t checksum);

void checksum_set_release(ChecksumSet *set);

#endif
