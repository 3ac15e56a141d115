/* scored.h - files of standard 8x8 positions with a score each, to fit to or to measure against.
 *
 * Either OBF, where the best score counts, or JSON lines with `position` and `score`, as `solve`,
 * `hint` and `positions --json` write them.
 */
#ifndef OUTFLANK_TRAIN_SCORED_H
#define OUTFLANK_TRAIN_SCORED_H

#include "train/games.h"

/* Adds the positions of the file to `set`. One that has no score is an error. */
bool scored_load(GameSet *set, const char *path, Error *error);

#endif
