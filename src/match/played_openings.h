/* played_openings.h - the opening that each round of a resumed match has had.
 *
 * Another version of Outflank may generate others, and a round must end as it began.
 */
#ifndef OUTFLANK_MATCH_PLAYED_OPENINGS_H
#define OUTFLANK_MATCH_PLAYED_OPENINGS_H

#include <stdint.h>

#include "base/text.h"

/* A zeroed PlayedOpenings is empty. */
typedef struct {
    Text texts;     /* Each ends in NUL. */
    size_t *starts; /* By round, counted from 1; 0 for none. */
    uint32_t capacity;
} PlayedOpenings;

/* Keeps the first that it is given for a round. Returns false if memory is short. */
bool played_openings_add(PlayedOpenings *played, uint32_t round, const char *opening);

/* Returns NULL if the round has had no game. */
const char *played_openings_find(const PlayedOpenings *played, uint32_t round);

void played_openings_release(PlayedOpenings *played);

#endif
