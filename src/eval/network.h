/* network.h - the last step of the network, after an instruction set has summed its lanes. */
#ifndef OUTFLANK_EVAL_NETWORK_H
#define OUTFLANK_EVAL_NETWORK_H

#include "board/score.h"
#include "eval/weights.h"

typedef struct {
    int32_t curved;   /* A Score times NETWORK_ONE squared. */
    int32_t straight; /* A Score times NETWORK_ONE. */
} NetworkSums;

static inline Score network_score(NetworkSums sums)
{
    return (sums.curved / NETWORK_ONE + sums.straight) / NETWORK_ONE;
}

#endif
