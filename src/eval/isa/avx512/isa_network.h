/* isa_network.h - the network's arithmetic for AVX-512; see ../portable/isa_network.h. */
#ifndef OUTFLANK_EVAL_ISA_NETWORK_H
#define OUTFLANK_EVAL_ISA_NETWORK_H

#include "eval/isa/x86.h"

enum { VECTORS = NETWORK_WIDTH / 32 };

static ALWAYS_INLINE __m256i half_of(__m512i vector, int32_t half)
{
    return half == 0 ? _mm512_castsi512_si256(vector) : _mm512_extracti64x4_epi64(vector, 1);
}

static ALWAYS_INLINE __m256i add_halves(__m512i sums)
{
    return _mm256_add_epi32(half_of(sums, 0), half_of(sums, 1));
}

static ALWAYS_INLINE __m512i add_products(__m512i sums, __m512i values, const int16_t *weights,
                                          int32_t v)
{
    return _mm512_add_epi32(sums, _mm512_madd_epi16(values, ((const __m512i *)weights)[v]));
}

static ALWAYS_INLINE void isa_patterns(Board board, RowOffsets *out)
{
    __m512i wide[2] = {0};
    __m256i narrow[2] = {0};
    UNROLLED
    for (int32_t i = 0; i < 16; i++) {
        const PatternEntry entry = pattern_entry(board, i);
        wide[i / 8] = _mm512_add_epi16(wide[i / 8], _mm512_load_si512(entry.wide));
        narrow[i / 8] = _mm256_add_epi16(narrow[i / 8], *entry.narrow);
    }
    const __m512i first = _mm512_add_epi16(wide[0], _mm512_add_epi16(wide[0], wide[1]));
    const __m256i codes[] = {half_of(first, 0), half_of(first, 1),
                             _mm256_add_epi16(narrow[0], _mm256_add_epi16(narrow[0], narrow[1]))};
    UNROLLED
    for (size_t v = 0; v < COUNT_OF(codes); v++) {
        const __m512i rows = _mm512_add_epi32(_mm512_cvtepu16_epi32(codes[v]),
                                              ((const __m512i *)pattern_tables.first_row)[v]);
        ((__m512i *)out->of)[v] = _mm512_slli_epi32(rows, WIDTH_BITS);
    }
}

static ALWAYS_INLINE NetworkSums isa_network(const Network *network, const NetworkHead *head,
                                             const DoubtHead *doubt_head, const RowOffsets *offsets)
{
    __m512i lanes[VECTORS] = {((const __m512i *)head->bias)[0], ((const __m512i *)head->bias)[1]};
    UNROLLED
    for (int32_t rotation = 0; rotation < ROTATION_COUNT; rotation++) {
        __m512i sum = _mm512_load_si512(network_row(network, offsets, rotation, 0));
        UNROLLED
        for (int32_t shape = 1; shape < SHAPE_COUNT; shape++) {
            sum = _mm512_adds_epi8(
                sum, _mm512_load_si512(network_row(network, offsets, rotation, shape)));
        }
        sum = rotation % 2 == 0 ? sum : _mm512_alignr_epi64(sum, sum, 6);
        UNROLLED
        for (int32_t v = 0; v < VECTORS; v++) {
            __m512i *const to = &lanes[(v + rotation / 2) % VECTORS];
            *to = _mm512_add_epi16(*to, _mm512_cvtepi8_epi16(half_of(sum, v)));
        }
    }
    __m512i curved = _mm512_setzero_si512();
    __m512i straight = _mm512_setzero_si512();
    __m512i doubt = _mm512_setzero_si512();
    UNROLLED
    for (int32_t v = 0; v < VECTORS; v++) {
        const __m512i x = lanes[v];
        const __m512i clipped = _mm512_min_epi16(_mm512_max_epi16(x, _mm512_setzero_si512()),
                                                 _mm512_set1_epi16(NETWORK_ONE));
        const __m512i squared = _mm512_mullo_epi16(clipped, clipped);
        curved = add_products(curved, squared, head->curved, v);
        straight = add_products(straight, x, head->straight, v);
        doubt = add_products(doubt, squared, doubt_head->curved, v);
        doubt = add_products(doubt, x, doubt_head->straight, v);
    }
    return network_reduce(add_halves(curved), add_halves(straight), add_halves(doubt));
}

#endif
