/* fit_middle.h - fits the score of a board that is larger than its network's. */
#ifndef OUTFLANK_TRAIN_FIT_MIDDLE_H
#define OUTFLANK_TRAIN_FIT_MIDDLE_H

#include "eval/weights.h"
#include "train/games.h"

/* Replaces `*middle` by least squares. The network in `weights` stays as it is. */
bool fit_middle(const GameSet *set, const Weights *weights, Middle *middle, Error *error);

#endif
