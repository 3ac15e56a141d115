/* fit_calibration.h - fits what the search knows of a network's errors.
 *
 * The games must be of the network's own size, and it should not have been fitted on them, since
 * its errors would then look too small.
 */
#ifndef OUTFLANK_TRAIN_FIT_CALIBRATION_H
#define OUTFLANK_TRAIN_FIT_CALIBRATION_H

#include <stdio.h>

#include "eval/weights.h"
#include "train/games.h"

/* Replaces the doubt in `*calibration`: the network's second output, which says how far off its
 * score is likely to be. It makes one pass over at most `games` of the set. */
bool fit_doubt(const GameSet *set, uint64_t games, const Network *network, Calibration *calibration,
               FILE *out, Error *error);

/* Replaces the tempo, which cancels the swing of scores between odd and even depths. It searches
 * `positions` for each number of empties. `calibration` must be that of `weights`. */
bool fit_tempo(const GameSet *set, int32_t positions, const Weights *weights,
               Calibration *calibration, Error *error);

#endif
