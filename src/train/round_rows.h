/* round_rows.h - rounds a network's rare rows, so that its file compresses well.
 *
 * Most rows are seldom used, and their low bits are noise. The format stays the same.
 */
#ifndef OUTFLANK_TRAIN_ROUND_ROWS_H
#define OUTFLANK_TRAIN_ROUND_ROWS_H

#include "eval/weights.h"
#include "train/games.h"

typedef struct {
    uint64_t games;     /* How many of the set's games to count the rows' uses in. */
    int32_t coarseness; /* The step for a row that is used once in a million positions. */
    uint64_t seed;
} Rounding;

/* `network` is the part of `weights` that serves the games, which must be of its own size. */
bool round_rows(const Rounding *rounding, const GameSet *set, const Weights *weights,
                int8_t *network, Error *error);

#endif
