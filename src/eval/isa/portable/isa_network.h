/* isa_network.h - the network's arithmetic in plain C. Each instruction set has a file of this
 * name, and they agree bit for bit.
 */
#ifndef OUTFLANK_EVAL_ISA_NETWORK_H
#define OUTFLANK_EVAL_ISA_NETWORK_H

#include "base/integer.h"
#include "eval/network.h"

static ALWAYS_INLINE void isa_patterns(Board board, RowOffsets *out)
{
    patterns_read(board.player, board.opponent, out);
}

static ALWAYS_INLINE NetworkSums isa_network(const Network *network, const NetworkHead *head,
                                             const RowOffsets *offsets)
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
    NetworkSums sums = {0, 0};
    for (int32_t lane = 0; lane < NETWORK_WIDTH; lane++) {
        const int16_t x = (int16_t)(head->bias[lane] + lanes[lane] + lanes[lane + NETWORK_WIDTH]);
        const int16_t clipped = (int16_t)int_clamp(x, 0, NETWORK_ONE);
        sums.curved += (int16_t)(clipped * clipped) * head->curved[lane];
        sums.straight += x * head->straight[lane];
    }
    return sums;
}

#endif
