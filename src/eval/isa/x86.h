/* x86.h - what the network's AVX2 and AVX-512 arithmetic share. */
#ifndef OUTFLANK_EVAL_ISA_X86_H
#define OUTFLANK_EVAL_ISA_X86_H

#include <assert.h>
#include <immintrin.h>

#include "eval/network.h"

enum { WIDTH_BITS = 6 };
static_assert(NETWORK_WIDTH == 1 << WIDTH_BITS && PATTERN_COUNT == 48,
              "the vectors are cut to size");

typedef struct {
    const void *wide;
    const __m256i *narrow;
} PatternEntry;

/* Returns term `i` of patterns_read(). One scaled index reaches both tables. */
static ALWAYS_INLINE PatternEntry pattern_entry(Board board, int32_t i)
{
    const Bits discs = i < 8 ? board.opponent : board.player;
    const int32_t row = i % 8;
    const size_t at = (row == 0 ? discs << 5 : discs >> (8 * row - 5)) & 0xFF << 5;
    return (PatternEntry){(const char *)pattern_tables.wide[row] + 2 * at,
                          (const void *)((const char *)pattern_tables.narrow[row] + at)};
}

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
