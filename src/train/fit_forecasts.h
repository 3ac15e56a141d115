/* fit_forecasts.h - fits the forecasts by which a solve of standard 8x8 orders its moves. */
#ifndef OUTFLANK_TRAIN_FIT_FORECASTS_H
#define OUTFLANK_TRAIN_FIT_FORECASTS_H

#include <stdio.h>

#include "eval/weights.h"
#include "train/games.h"

typedef struct {
    int32_t positions; /* Endings to take proofs from, */
    int32_t empties;   /* of this size. */
    uint64_t seed;
} ForecastFit;

/* Replaces `*model`, which must be that part of `weights`. Requires games of standard 8x8. The
 * proofs are measured with the model as it was, so a first fit from nothing is worth repeating. */
bool fit_forecasts(const ForecastFit *fit, const GameSet *set, const Weights *weights,
                   ForecastModel *model, FILE *log, Error *error);

#endif
