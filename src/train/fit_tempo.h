/* fit_tempo.h - measures how scores swing with the parity of the depth, so as to cancel that. */
#ifndef OUTFLANK_TRAIN_FIT_TEMPO_H
#define OUTFLANK_TRAIN_FIT_TEMPO_H

#include "eval/weights.h"
#include "train/games.h"

/* Replaces calibration->tempo, from `positions` for each number of empties. `calibration` must be
 * that of `weights`, and the games must be of its network's size. */
bool fit_tempo(const GameSet *set, int32_t positions, const Weights *weights,
               Calibration *calibration, Error *error);

#endif
