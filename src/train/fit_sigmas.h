/* fit_sigmas.h - measures how far deep searches stray from shallow ones, for ProbCut. */
#ifndef OUTFLANK_TRAIN_FIT_SIGMAS_H
#define OUTFLANK_TRAIN_FIT_SIGMAS_H

#include "eval/weights.h"
#include "train/checkpoint.h"
#include "train/games.h"

typedef struct {
    int32_t positions; /* For each of the costliest figures; the others get more. */
    int32_t depth;     /* The deepest midgame search measured, */
    int32_t empties;   /* and the longest solve. The rest is extrapolated. */
    uint64_t seed;
    Checkpoint *checkpoint;
} SigmaFit;

/* Replaces `*sigmas`, which must be the part of `weights` that serves the games' rules. */
bool fit_sigmas(const SigmaFit *fit, const GameSet *set, const Weights *weights, Sigmas *sigmas,
                Error *error);

#endif
