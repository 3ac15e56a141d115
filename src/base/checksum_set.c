#include "base/checksum_set.h"

#include <stdlib.h>

enum { CAPACITY_MIN = 16 };

/* Returns the slot that holds `key`, or the free one where it belongs. */
static ChecksumSlot *find(const ChecksumSet *set, uint64_t key)
{
    size_t index = (size_t)(key ^ key >> 32) & (set->capacity - 1);
    while (set->slots[index].key != 0 && set->slots[index].key != key) {
        index = (index + 1) & (set->capacity - 1);
    }
    return &set->slots[index];
}

static bool grow(ChecksumSet *set)
{
    const size_t capacity = set->capacity > 0 ? 2 * set->capacity : CAPACITY_MIN;
    const ChecksumSet larger = {calloc(capacity, sizeof(ChecksumSlot)), capacity, set->count};
    if (larger.slots == NULL) {
        return false;
    }
    for (size_t i = 0; i < set->capacity; i++) {
        *find(&larger, set->slots[i].key) = set->slots[i];
    }
    free(set->slots);
    *set = larger;
    return true;
}

uint64_t *checksum_set_count(ChecksumSet *set, uint64_t checksum)
{
    if (2 * set->count >= set->capacity && !grow(set)) {
        return NULL;
    }
    const uint64_t key = checksum != 0 ? checksum : 1;
    ChecksumSlot *const slot = find(set, key);
    set->count += slot->key == 0;
    slot->key = key;
    return &slot->count;
}

bool checksum_set_add(ChecksumSet *set, uint64_t checksum, bool *was_there)
{
    uint64_t *const count = checksum_set_count(set, checksum);
    *was_there = count != NULL && (*count)++ > 0;
    return count != NULL;
}

void checksum_set_release(ChecksumSet *set)
{
    free(set->slots);
    *set = (ChecksumSet){0};
}
