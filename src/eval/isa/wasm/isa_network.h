/* isa_network.h - the network's arithmetic for WebAssembly; see ../portable/isa_network.h.
 *
 * A browser's compiler does every load as early as it can, and spills what finds no register. It
 * moves no load out of a loop or past a store. So one loop stays rolled, and the sums of rows are
 * made a vector at a time, in volatile memory.
 */
#ifndef OUTFLANK_EVAL_ISA_NETWORK_H
#define OUTFLANK_EVAL_ISA_NETWORK_H

#include <wasm_simd128.h>

#include "eval/network.h"

enum {
    VECTORS = NETWORK_WIDTH / 8,
    QUARTERS = NETWORK_WIDTH / NETWORK_QUARTER, /* The bytes of each fill a vector. */
    CODE_VECTORS = PATTERN_COUNT / 8,
    LAST_VECTORS = LAST_PATTERNS / 8,
    ROWS_AT_ONCE = 8, /* Their addresses fit in registers. */
};

/* Doubles the codes, and adds a digit of 1 for each of `discs`, and in base 6 for `marks` too. */
static ALWAYS_INLINE void add_digits(const PatternTables *tables, v128_t codes[CODE_VECTORS],
                                     uint64_t discs, uint64_t marks)
{
    UNROLLED
    for (int32_t v = 0; v < CODE_VECTORS; v++) {
        codes[v] = wasm_i16x8_add(codes[v], codes[v]);
    }
#pragma nounroll
    for (int32_t row = 0; row < 8; row++, discs >>= 8, marks >>= 8) {
        const v128_t *of_discs = (const v128_t *)tables->of_discs[row][discs & 0xFF];
        const v128_t *of_moves = (const v128_t *)tables->of_moves[row][marks & 0xFF];
        OPAQUE(of_discs); /* Or each load would add the address of the table again. */
        OPAQUE(of_moves);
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

/* Adds the rows of one rotation, and turns the sum. */
static ALWAYS_INLINE void sum_rows(const Network *network, const RowOffsets *offsets,
                                   int32_t rotation, volatile v128_t turned[QUARTERS])
{
    UNROLLED
    for (int32_t first = 0; first < SHAPE_COUNT; first += ROWS_AT_ONCE) {
        const v128_t *rows[ROWS_AT_ONCE];
        UNROLLED
        for (int32_t i = 0; i < ROWS_AT_ONCE; i++) {
            rows[i] = (const v128_t *)network_row(network, offsets, rotation, first + i);
        }
        UNROLLED
        for (int32_t q = 0; q < QUARTERS; q++) {
            volatile v128_t *const to = &turned[(q + rotation) % QUARTERS];
            v128_t sum = first == 0 ? rows[0][q] : wasm_i8x16_add_sat(*to, rows[0][q]);
            UNROLLED
            for (int32_t i = 1; i < ROWS_AT_ONCE; i++) {
                sum = wasm_i8x16_add_sat(sum, rows[i][q]);
            }
            *to = sum;
        }
    }
}

static ALWAYS_INLINE NetworkSums isa_network(const Network *network, const NetworkHead *head,
                                             const DoubtHead *doubt_head, const RowOffsets *offsets)
{
    volatile v128_t turned[ROTATION_COUNT][QUARTERS];
    UNROLLED
    for (int32_t rotation = 0; rotation < ROTATION_COUNT; rotation++) {
        sum_rows(network, offsets, rotation, turned[rotation]);
    }
    const uint32_t row_shift = (uint32_t)network->row_shift;
    v128_t curved = {0};
    v128_t straight = {0};
    v128_t doubt = {0};
    UNROLLED
    for (int32_t v = 0; v < VECTORS; v++) {
        v128_t lanes = {0};
        UNROLLED
        for (int32_t rotation = 0; rotation < ROTATION_COUNT; rotation++) {
            const v128_t bytes = turned[rotation][v / 2];
            lanes = wasm_i16x8_add(lanes, v % 2 == 0 ? wasm_i16x8_extend_low_i8x16(bytes)
                                                     : wasm_i16x8_extend_high_i8x16(bytes));
        }
        lanes = wasm_i16x8_add(wasm_i16x8_shl(lanes, row_shift), ((const v128_t *)head->bias)[v]);
        const v128_t squared = curve_of(lanes);
        curved = add_products(curved, squared, head->curved, v);
        straight = add_products(straight, lanes, head->straight, v);
        doubt = add_products(add_products(doubt, squared, doubt_head->curved, v), lanes,
                             doubt_head->straight, v);
    }
    return (NetworkSums){sum_of(curved), sum_of(straight), sum_of(doubt)};
}

#endif
