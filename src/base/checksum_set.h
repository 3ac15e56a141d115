/* checksum_set.h - remembers checksums, to tell whether something has been seen before. */
#ifndef OUTFLANK_BASE_CHECKSUM_SET_H
#define OUTFLANK_BASE_CHECKSUM_SET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A zeroed ChecksumSet is empty. It takes 16 to 32 bytes for each checksum. */
typedef struct {
    uint64_t *slots; /* A hash table with linear probing; 0 marks a free slot. */
    size_t capacity;
    size_t count;
} ChecksumSet;

/* Adds `checksum`, and says whether it was there already. Returns false if memory is short. */
bool checksum_set_add(ChecksumSet *set, uint64_t checksum, bool *was_there);

void checksum_set_release(ChecksumSet *set);

#endif
