/* isa_network.h - the network's arithmetic for AVX2; see ../portable/isa_network.h. */
#ifndef OUTFLANK_EVAL_ISA_NETWORK_H
#define OUTFLANK_EVAL_ISA_NETWORK_H

#include "eval/isa/x86.h"

enum { VECTORS = NETWORK_WIDTH / 16 };

static inline NetworkSums isa_network(const Network *network, const NetworkHead *head,
                                      const PatternCodes *codes)
{
    __m256i lanes[VECTORS];
    UNROLLED
    for (int32_t v = 0; v < VECTORS; v++) {
        lanes[v] = _mm256_load_si256((const __m256i *)head->bias + v);
    }
    UNROLLED
    for (int32_t pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        const int32_t rotation = pattern / SHAPE_COUNT;
        const __m128i *const row =
            (const __m128i *)network->rows[patterns_row(codes, rotation, pattern % SHAPE_COUNT)];
        UNROLLED
        for (int32_t v = 0; v < VECTORS; v++) {
            __m256i *const to = &lanes[(v + rotation * VECTORS / ROTATION_COUNT) % VECTORS];
            *to = _mm256_add_epi16(*to, _mm256_cvtepi8_epi16(_mm_load_si128(row + v)));
        }
    }
    __m256i curved = _mm256_setzero_si256();
    __m256i straight = _mm256_setzero_si256();
    UNROLLED
    for (int32_t v = 0; v < VECTORS; v++) {
        const __m256i clipped = _mm256_min_epi16(_mm256_max_epi16(lanes[v], _mm256_setzero_si256()),
                                                 _mm256_set1_epi16(NETWORK_ONE));
        const __m256i squared = _mm256_mullo_epi16(clipped, clipped);
        curved = _mm256_add_epi32(curved,
                                  _mm256_madd_epi16(squared, ((const __m256i *)head->curved)[v]));
        straight = _mm256_add_epi32(
            straight, _mm256_madd_epi16(lanes[v], ((const __m256i *)head->straight)[v]));
    }
    return network_reduce(curved, straight);
}

#endif
