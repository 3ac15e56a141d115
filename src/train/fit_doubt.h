/* fit_doubt.h - fits the network's second output, which says how far off its score is likely to be.
 */
#ifndef OUTFLANK_TRAIN_FIT_DOUBT_H
#define OUTFLANK_TRAIN_FIT_DOUBT_H

#include "eval/weights.h"
#include "train/games.h"

/* Replaces the doubt in `*calibration`, in one pass over at most `games` of the set. The network
 * stays as it is, and should not have been fitted on those games, where its errors would look too
 * small. */
bool fit_doubt(const GameSet *set, uint64_t games, const Network *network, Calibration *calibration,
               FILE *out, Error *error);

#endif
