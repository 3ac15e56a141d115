/* isa_network.h - the network's arithmetic for AVX-512; see ../portable/isa_network.h. */
#ifndef OUTFLANK_EVAL_ISA_NETWORK_H
#define OUTFLANK_EVAL_ISA_NETWORK_H

#include "eval/isa/x86.h"

enum { VECTORS = NETWORK_WIDTH / 32 };

/* Turns the lanes by a quarter of their width. */
static ALWAYS_INLINE void turn_lanes(__m512i lanes[VECTORS])
{
    __m512i old[VECTORS];
    UNROLLED
    for (int32_t v = 0; v < VECTORS; v++) {
        old[v] = lanes[v];
    }
    UNROLLED
    for (int32_t v = 0; v < VECTORS; v++) {
        const __m512i before = old[(v + VECTORS - 1) % VECTORS];
        lanes[v] = VECTORS == 2 ? _mm512_alignr_epi64(old[v], before, 4) : before;
    }
}

static inline __m256i fold_halves(__m512i sums)
{
    return _mm256_add_epi32(_mm512_castsi512_si256(sums), _mm512_extracti64x4_epi64(sums, 1));
}

static inline NetworkSums isa_network(const Network *network, const NetworkHead *head,
                                      const PatternCodes *codes)
{
    __m512i lanes[VECTORS] = {0};
    UNROLLED
    for (int32_t rotation = ROTATION_COUNT - 1; rotation >= 0; rotation--) {
        turn_lanes(lanes);
        UNROLLED
        for (int32_t shape = 0; shape < SHAPE_COUNT; shape++) {
            const __m256i *const row =
                (const __m256i *)network->rows[patterns_row(codes, rotation, shape)];
            UNROLLED
            for (int32_t v = 0; v < VECTORS; v++) {
                lanes[v] = _mm512_add_epi16(lanes[v], _mm512_cvtepi8_epi16(row[v]));
            }
        }
    }
    __m512i curved = _mm512_setzero_si512();
    __m512i straight = _mm512_setzero_si512();
    UNROLLED
    for (int32_t v = 0; v < VECTORS; v++) {
        const __m512i x = _mm512_add_epi16(lanes[v], ((const __m512i *)head->bias)[v]);
        const __m512i clipped = _mm512_min_epi16(_mm512_max_epi16(x, _mm512_setzero_si512()),
                                                 _mm512_set1_epi16(NETWORK_ONE));
        const __m512i squared = _mm512_mullo_epi16(clipped, clipped);
        curved = _mm512_add_epi32(curved,
                                  _mm512_madd_epi16(squared, ((const __m512i *)head->curved)[v]));
        straight =
            _mm512_add_epi32(straight, _mm512_madd_epi16(x, ((const __m512i *)head->straight)[v]));
    }
    return network_reduce(fold_halves(curved), fold_halves(straight));
}

#endif
