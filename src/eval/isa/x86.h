/* x86.h - what the network's AVX2 and AVX-512 arithmetic share. */
#ifndef OUTFLANK_EVAL_ISA_X86_H
#define OUTFLANK_EVAL_ISA_X86_H

#include <immintrin.h>

#include "eval/network.h"

static inline NetworkSums network_reduce(__m256i curved, __m256i straight)
{
    const __m256i mixed = _mm256_add_epi32(_mm256_unpacklo_epi32(curved, straight),
                                           _mm256_unpackhi_epi32(curved, straight));
    const __m128i four =
        _mm_add_epi32(_mm256_castsi256_si128(mixed), _mm256_extracti128_si256(mixed, 1));
    const __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    return (NetworkSums){_mm_cvtsi128_si32(two), _mm_extract_epi32(two, 1)};
}

#endif
