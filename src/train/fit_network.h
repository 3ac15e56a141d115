/* fit_network.h - fits a network to games. */
#ifndef OUTFLANK_TRAIN_FIT_NETWORK_H
#define OUTFLANK_TRAIN_FIT_NETWORK_H

#include "eval/weights.h"
#include "train/checkpoint.h"
#include "train/games.h"

typedef struct {
    int32_t passes;
    double rate; /* At the start; it falls evenly to zero. */
    bool heads_only;
    uint64_t seed;
    uint32_t threads;
    Checkpoint *checkpoint;
} NetworkFit;

/* `network` is the one that serves the games' rules. The fit starts from it, or from random values
 * if it was never fitted, and replaces it. */
bool fit_network(const NetworkFit *fit, const GameSet *set, int8_t *network, FILE *log,
                 Error *error);

#endif
