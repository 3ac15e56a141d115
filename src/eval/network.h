/* network.h - the steps of the network that every instruction set shares, or must agree with. */
#ifndef OUTFLANK_EVAL_NETWORK_H
#define OUTFLANK_EVAL_NETWORK_H

#include "base/integer.h"
#include "board/score.h"
#include "eval/weights.h"

typedef struct {
    int32_t curved;   /* A Score times NETWORK_CURVE_ONE. */
    int32_t straight; /* A Score times NETWORK_ONE. */
    int32_t doubt;    /* Times DOUBT_SUM_STEP. */
} NetworkSums;

/* Reading through volatile makes the compiler load each offset from memory, which is several times
 * quicker than picking it out of a vector. */
static ALWAYS_INLINE const int8_t *network_row(const Network *network, const RowOffsets *offsets,
                                               int32_t rotation, int32_t shape)
{
    const volatile uint32_t *const offset = &offsets->of[shape * ROTATION_COUNT + rotation];
    return &network->rows[*offset];
}

static ALWAYS_INLINE void network_lanes(const Network *network, const NetworkHead *head,
                                        const RowOffsets *offsets, int16_t out[NETWORK_WIDTH])
{
    /* Twice the width, so that a turned sum need not wrap until the end. */
    int16_t lanes[2 * NETWORK_WIDTH] = {0};
    for (int32_t rotation = 0; rotation < ROTATION_COUNT; rotation++) {
        int16_t *const turned = &lanes[rotation * NETWORK_QUARTER];
        int16_t sum[NETWORK_WIDTH] = {0};
        for (int32_t shape = 0; shape < SHAPE_COUNT; shape++) {
            const int8_t *const row = network_row(network, offsets, rotation, shape);
            for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
                const int16_t total = (int16_t)(sum[lane] + row[lane]);
                sum[lane] = (int16_t)int_clamp(total, INT8_MIN, INT8_MAX);
            }
        }
        for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
            turned[lane] = (int16_t)(turned[lane] + sum[lane]);
        }
    }
    const int16_t step = (int16_t)(1 << network->row_shift);
    for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
        out[lane] =
            (int16_t)(head->bias[lane] + step * (lanes[lane] + lanes[lane + NETWORK_WIDTH]));
    }
}

static ALWAYS_INLINE int16_t network_curve(int16_t lane)
{
    const int32_t clipped = int_clamp(lane, 0, NETWORK_ONE);
    return (int16_t)(clipped * clipped >> NETWORK_CURVE_SHIFT);
}

/* It rounds in two steps, so that weights of version 1 keep their exact scores. */
static inline Score network_score(NetworkSums sums)
{
    enum { LAST_STEP = 64 };
    return (sums.curved / (NETWORK_CURVE_ONE / LAST_STEP) +
            sums.straight / (NETWORK_ONE / LAST_STEP)) /
           LAST_STEP;
}

#endif
