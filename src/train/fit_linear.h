/* fit_linear.h - fits the evaluation for other boards and rules, by least squares. */
#ifndef OUTFLANK_TRAIN_FIT_LINEAR_H
#define OUTFLANK_TRAIN_FIT_LINEAR_H

#include "eval/weights.h"
#include "train/games.h"

/* Replaces model->weights. */
bool fit_linear(const GameSet *set, LinearModel *model, Error *error);

#endif
