/* isa_network.h - the network's arithmetic for WebAssembly; see ../portable/isa_network.h. */
#ifndef OUTFLANK_EVAL_ISA_NETWORK_H
#define OUTFLANK_EVAL_ISA_NETWORK_H

#include <wasm_simd128.h>

#include "eval/network.h"

enum {
    VECTORS = NETWORK_WIDTH / 8,
    CODE_VECTORS = PATTERN_COUNT / 8,
    LAST_VECTORS = LAST_PATTERNS / 8,
};

/* Doubles the codes, and adds a digit of 1 for each of `discs`, and in base 6 for `marks` too.
 *
 * The loops over rows and shapes stay rolled. Given all the loads at once, a browser's compiler
 * does them first, and spills them. */
static ALWAYS_INLINE void add_digits(const PatternTables *tables, v128_t codes[CODE_VECTORS],
                                     uint64_t discs, uint64_t marks)
{
    UNROLLED
    for (int32_t v = 0; v < CODE_VECTORS; v++) {
        codes[v] = wasm_i16x8_add(codes[v], codes[v]);
    }
#pragma nounroll
    for (int32_t row = 0; row < 8; row++, discs >>= 8, marks >>= 8) {
        const v128_t *const of_discs = (const v128_t *)tables->of_discs[row][discs & 0xFF];
        const v128_t *const of_moves = (const v128_t *)tables->of_moves[row][marks & 0xFF];
        UNROLLED
        for (int32_t v = 0; v < CODE_VECTORS; v++) {
            codes[v] = wasm_i16x8_add(codes[v], of_discs[v]);
        }
        UNROLLED
        for (int32_t v = 0; v < LAST_VECTORS; v++) {
            v128_t *const code = &codes[CODE_VECTORS - LAST_VECTORS + v];
            *code = wasm_i16x8_add(*code, of_moves[v]);
        }
    }
}

static ALWAYS_INLINE void isa_patterns(const PatternTables *tables, ViewHalf half, RowOffsets *out)
{
    const uint64_t discs = half.player | half.opponent;
    v128_t codes[CODE_VECTORS] = {0};
    add_digits(tables, codes, half.opponent, half.replies | discs);
    add_digits(tables, codes, half.player, half.moves | discs);
    UNROLLED
    for (int32_t v = 0; v < 2 * CODE_VECTORS; v++) {
        const v128_t code = v % 2 == 0 ? wasm_u32x4_extend_low_u16x8(codes[v / 2])
                                       : wasm_u32x4_extend_high_u16x8(codes[v / 2]);
        ((v128_t *)out->of)[v] = (code + ((const v128_t *)tables->first_row)[v]) * NETWORK_WIDTH;
    }
}

static ALWAYS_INLINE v128_t add_products(v128_t sums, v128_t values, const int16_t *weights,
                                         int32_t v)
{
    return sums + wasm_i32x4_dot_i16x8(values, ((const v128_t *)weights)[v]);
}

static ALWAYS_INLINE int32_t sum_of(v128_t sums)
{
    sums += wasm_i64x2_shuffle(sums, sums, 1, 0);
    return sums[0] + sums[1];
}

/* As network_curve(). The square of NETWORK_ONE alone overflows, to 0, and is put back. */
static ALWAYS_INLINE v128_t curve_of(v128_t lanes)
{
    const v128_t one = wasm_i16x8_splat(NETWORK_ONE);
    const v128_t clipped = wasm_i16x8_min(wasm_i16x8_max(lanes, wasm_i16x8_splat(0)), one);
    return wasm_u16x8_shr(wasm_i16x8_mul(clipped, clipped), NETWORK_CURVE_SHIFT) |
           wasm_i16x8_mul(clipped & one, wasm_i16x8_splat(NETWORK_CURVE_ONE / NETWORK_ONE));
}

static ALWAYS_INLINE NetworkSums isa_network(const Network *network, const NetworkHead *head,
                                             const DoubtHead *doubt_head, const RowOffsets *offsets)
{
    v128_t lanes[VECTORS] = {0};
    UNROLLED
    for (int32_t rotation = 0; rotation < ROTATION_COUNT; rotation++) {
        v128_t sum[VECTORS / 2] = {0};
#pragma unroll 4
        for (int32_t shape = 0; shape < SHAPE_COUNT; shape++) {
            const v128_t *const row =
                (const v128_t *)network_row(network, offsets, rotation, shape);
            UNROLLED
            for (int32_t v = 0; v < VECTORS / 2; v++) {
                sum[v] = wasm_i8x16_add_sat(sum[v], row[v]);
            }
        }
        UNROLLED
        for (int32_t v = 0; v < VECTORS / 2; v++) {
            v128_t *const to = &lanes[2 * (v + rotation) % VECTORS];
            to[0] = wasm_i16x8_add(to[0], wasm_i16x8_extend_low_i8x16(sum[v]));
            to[1] = wasm_i16x8_add(to[1], wasm_i16x8_extend_high_i8x16(sum[v]));
        }
    }
    v128_t curved = {0};
    v128_t straight = {0};
    v128_t doubt = {0};
    UNROLLED
    for (int32_t v = 0; v < VECTORS; v++) {
        lanes[v] = wasm_i16x8_add(wasm_i16x8_shl(lanes[v], (uint32_t)network->row_shift),
                                  ((const v128_t *)head->bias)[v]);
        const v128_t squared = curve_of(lanes[v]);
        curved = add_products(curved, squared, head->curved, v);
        straight = add_products(straight, lanes[v], head->straight, v);
        doubt = add_products(doubt, squared, doubt_head->curved, v);
        doubt = add_products(doubt, lanes[v], doubt_head->straight, v);
    }
    return (NetworkSums){sum_of(curved), sum_of(straight), sum_of(doubt)};
}

#endif
