/* x86.h - kernels that AVX2 and AVX-512 share. Single boards use one lane for each axis. */
#ifndef OUTFLANK_BOARD_ISA_X86_H
#define OUTFLANK_BOARD_ISA_X86_H

#include <immintrin.h>

#include "board/standard/bitboard.h"
#include "board/standard/tables.h"

static inline __m256i axes_all(Bits bits)
{
    return _mm256_set1_epi64x((int64_t)bits);
}

static inline __m256i axes_steps(void)
{
    return _mm256_setr_epi64x(1, 8, 7, 9);
}

static inline Bits axes_union(__m256i axes)
{
    const __m128i two = _mm256_castsi256_si128(axes) | _mm256_extracti128_si256(axes, 1);
    return (Bits)_mm_cvtsi128_si64(two | _mm_unpackhi_epi64(two, two));
}

static inline Bits isa_moves(Board board)
{
    const __m256i step = axes_steps();
    const __m256i leap = _mm256_add_epi64(step, step);
    const int64_t inner = BITS_COLUMNS_B_TO_G;
    const __m256i player = axes_all(board.player);
    const __m256i prey = axes_all(board.opponent) & _mm256_setr_epi64x(inner, -1, inner, inner);
    const __m256i pairs_up = prey & _mm256_sllv_epi64(prey, step);
    const __m256i pairs_down = _mm256_srlv_epi64(pairs_up, step);

    __m256i up = prey & _mm256_sllv_epi64(player, step);
    __m256i down = prey & _mm256_srlv_epi64(player, step);
    up |= prey & _mm256_sllv_epi64(up, step);
    down |= prey & _mm256_srlv_epi64(down, step);
    UNROLLED
    for (int32_t round = 0; round < 2; round++) {
        up |= pairs_up & _mm256_sllv_epi64(up, leap);
        down |= pairs_down & _mm256_srlv_epi64(down, leap);
    }
    return axes_union(_mm256_sllv_epi64(up, step) | _mm256_srlv_epi64(down, step)) &
           ~(board.player | board.opponent);
}

static inline int32_t isa_cheapest(const uint16_t costs[16])
{
    /* Each result holds the cost in its low half and the index in its high half. */
    const __m128i *const halves = (const __m128i *)costs;
    const int32_t low = _mm_cvtsi128_si32(_mm_minpos_epu16(_mm_loadu_si128(halves)));
    const int32_t high = _mm_cvtsi128_si32(_mm_minpos_epu16(_mm_loadu_si128(halves + 1)));
    return (uint16_t)high < (uint16_t)low ? 8 + (high >> 16) : low >> 16;
}

/* Removes the lowest `count` squares and returns their numbers, a byte each; 64 for none. */
static ALWAYS_INLINE __m128i deal_squares(Bits *bits, int32_t count)
{
    uint64_t squares = 0;
    UNROLLED
    for (int32_t i = 0; i < count; i++) {
        squares |= _tzcnt_u64(*bits) << (8 * i);
        *bits = _blsr_u64(*bits);
    }
    return _mm_cvtsi64_si128((int64_t)squares);
}

static inline __m128i nibble_counts(void)
{
    return _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
}

#endif
