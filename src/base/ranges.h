/* ranges.h - a set of whole numbers from 1, as users write it: "3-5,9" or "100-". */
#ifndef OUTFLANK_BASE_RANGES_H
#define OUTFLANK_BASE_RANGES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef struct {
    int64_t first;
    int64_t last;
} Range;

/* A zeroed Ranges is empty. */
typedef struct {
    Range *items;
    size_t count;
} Ranges;

void ranges_release(Ranges *ranges);

/* Adds the numbers in `text`. On failure the set is unchanged, and the message can follow the name
 * of a flag. */
bool ranges_add(Ranges *ranges, const char *text, Error *error);

bool ranges_hold(const Ranges *ranges, int64_t number);

/* Returns the lowest start of a range that is above `number`, or 0 if there is none. */
int64_t ranges_next_start(const Ranges *ranges, int64_t number);

#endif
