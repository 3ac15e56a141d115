/* variations.h - the brackets of SGF and PGN: where a reader goes back to when one closes, and what
 * it skips after a bad move. */
#ifndef OUTFLANK_RECORD_VARIATIONS_H
#define OUTFLANK_RECORD_VARIATIONS_H

#include "record/record.h"

enum { VARIATIONS_DEPTH_MAX = 4096 };

/* Set `game`, and zero the rest. */
typedef struct {
    Game *game;
    int32_t depth;     /* Of open brackets. */
    int32_t bad_depth; /* That of the variation being skipped, or 0. */
    bool fresh;        /* The last one opened has no move yet. */
    NodeId resume[VARIATIONS_DEPTH_MAX];
} Variations;

/* Opens a bracket, and notes the node on the board. Fails if they nest too deep. */
bool variations_open(Variations *variations, Error *error);

/* Closes it, and goes back to that node. Requires an open bracket. */
void variations_close(Variations *variations);

/* Gives up the rest of the open variation because of `error`, and notes that in the game. Returns
 * false if the fault costs the whole game, as a lack of memory or room does. */
bool variations_give_up(Variations *variations, const Error *error);

static inline bool variations_skipping(const Variations *variations)
{
    return variations->bad_depth > 0;
}

#endif
