/* x86.h - what the network's AVX2 and AVX-512 arithmetic share. */
#ifndef OUTFLANK_EVAL_ISA_X86_H
#define OUTFLANK_EVAL_ISA_X86_H

#include <assert.h>
#include <immintrin.h>

#include "eval/network.h"

/* A lane raised by CURVE_RAISE bits has its curve in the high half of its square. */
enum { WIDTH_BITS = 6, CURVE_RAISE = (16 - NETWORK_CURVE_SHIFT) / 2 };
static_assert(NETWORK_WIDTH == 1 << WIDTH_BITS && PATTERN_COUNT == 64 && LAST_PATTERNS == 16,
              "the vectors are cut to size");

static inline NetworkSums network_reduce(__m256i curved, __m256i straight, __m256i doubt)
{
    const __m256i mixed = _mm256_add_epi32(_mm256_unpacklo_epi32(curved, straight),
                                           _mm256_unpackhi_epi32(curved, straight));
    const __m256i pairs = _mm256_add_epi32(doubt, _mm256_srli_epi64(doubt, 32));
    const __m256i three =
        _mm256_add_epi32(_mm256_unpacklo_epi64(mixed, pairs), _mm256_unpackhi_epi64(mixed, pairs));
    const __m128i sums =
        _mm_add_epi32(_mm256_castsi256_si128(three), _mm256_extracti128_si256(three, 1));
    return (NetworkSums){_mm_cvtsi128_si32(sums), _mm_extract_epi32(sums, 1),
                         _mm_extract_epi32(sums, 2)};
}

#endif
