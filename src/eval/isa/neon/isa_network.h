/* isa_network.h - the network's arithmetic for NEON; see ../portable/isa_network.h. */
#ifndef OUTFLANK_EVAL_ISA_NETWORK_H
#define OUTFLANK_EVAL_ISA_NETWORK_H

#include <arm_neon.h>

#include "eval/network.h"

enum { VECTORS = NETWORK_WIDTH / 8 };

static inline int32x4_t add_products(int32x4_t sums, int16x8_t values, const int16_t *weights)
{
    const int16x8_t by = vld1q_s16(weights);
    return vmlal_high_s16(vmlal_s16(sums, vget_low_s16(values), vget_low_s16(by)), values, by);
}

static ALWAYS_INLINE void isa_patterns(const PatternTables *tables, ViewHalf half, RowOffsets *out)
{
    patterns_read(tables, half, out);
}

static ALWAYS_INLINE NetworkSums isa_network(const Network *network, const NetworkHead *head,
                                             const DoubtHead *doubt_head, const RowOffsets *offsets)
{
    int16x8_t lanes[VECTORS] = {0};
    UNROLLED
    for (int32_t rotation = 0; rotation < ROTATION_COUNT; rotation++) {
        int8x16_t sum[VECTORS / 2] = {0};
        for (int32_t shape = 0; shape < SHAPE_COUNT; shape++) {
            const int8_t *const row = network_row(network, offsets, rotation, shape);
            UNROLLED
            for (int32_t v = 0; v < VECTORS / 2; v++) {
                sum[v] = vqaddq_s8(sum[v], vld1q_s8(&row[16 * v]));
            }
        }
        UNROLLED
        for (int32_t v = 0; v < VECTORS / 2; v++) {
            int16x8_t *const to = &lanes[2 * (v + rotation) % VECTORS];
            to[0] = vaddw_s8(to[0], vget_low_s8(sum[v]));
            to[1] = vaddw_high_s8(to[1], sum[v]);
        }
    }
    int32x4_t curved = vdupq_n_s32(0);
    int32x4_t straight = vdupq_n_s32(0);
    int32x4_t doubt = vdupq_n_s32(0);
    UNROLLED
    for (int32_t v = 0; v < VECTORS; v++) {
        lanes[v] = vaddq_s16(vshlq_s16(lanes[v], vdupq_n_s16((int16_t)network->row_shift)),
                             vld1q_s16(&head->bias[8 * v]));
        const int16x8_t clipped =
            vminq_s16(vmaxq_s16(lanes[v], vdupq_n_s16(0)), vdupq_n_s16(NETWORK_ONE));
        const int16x8_t squared =
            vqdmulhq_s16(vshlq_n_s16(clipped, 6), vshlq_n_s16(clipped, 9 - NETWORK_CURVE_SHIFT));
        curved = add_products(curved, squared, &head->curved[8 * v]);
        straight = add_products(straight, lanes[v], &head->straight[8 * v]);
        doubt = add_products(doubt, squared, &doubt_head->curved[8 * v]);
        doubt = add_products(doubt, lanes[v], &doubt_head->straight[8 * v]);
    }
    return (NetworkSums){vaddvq_s32(curved), vaddvq_s32(straight), vaddvq_s32(doubt)};
}

#endif
