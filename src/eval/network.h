/* network.h - the last step of the network, after an instruction set has summed its lanes. */
#ifndef OUTFLANK_EVAL_NETWORK_H
#define OUTFLANK_EVAL_NETWORK_H

#include "board/score.h"
#include "board/standard/bitboard.h"
#include "eval/weights.h"

typedef struct {
    int32_t curved;   /* A Score times NETWORK_ONE squared. */
    int32_t straight; /* A Score times NETWORK_ONE. */
} NetworkSums;

/* Reading through volatile makes the compiler load each offset from memory, which is several times
 * quicker than picking it out of a vector. */
static ALWAYS_INLINE const int8_t *network_row(const Network *network, const RowOffsets *offsets,
                                               int32_t rotation, int32_t shape)
{
    const volatile uint32_t *const offset = &offsets->of[rotation * SHAPE_COUNT + shape];
    return &network->rows[*offset];
}

static inline Score network_score(NetworkSums sums)
{
    return (sums.curved / NETWORK_ONE + sums.straight) / NETWORK_ONE;
}

#endif
