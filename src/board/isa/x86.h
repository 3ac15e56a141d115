/* x86.h - kernels that AVX2 and AVX-512 share. Single boards use one lane for each axis. */
#ifndef OUTFLANK_BOARD_ISA_X86_H
#define OUTFLANK_BOARD_ISA_X86_H

#include <immintrin.h>
#include <stdbool.h>

#include "board/standard/bitboard.h"
#include "board/standard/tables.h"

typedef __m256i Held;

static inline Held held_from(Bits bits)
{
    return _mm256_set1_epi64x((int64_t)bits);
}

static inline Bits held_bits(Held held)
{
    return (Bits)_mm_cvtsi128_si64(_mm256_castsi256_si128(held));
}

static inline bool held_any(Held held)
{
    return !_mm256_testz_si256(held, held);
}

static inline __m256i axes_steps(void)
{
    return _mm256_setr_epi64x(1, 8, 7, 9);
}

static inline Held axes_union(__m256i axes)
{
    const __m256i pairs = axes | _mm256_shuffle_epi32(axes, _MM_SHUFFLE(1, 0, 3, 2));
    return pairs | _mm256_permute2x128_si256(pairs, pairs, 1);
}

static inline Bits isa_moves(Board board, const Bits flankable[AXIS_COUNT])
{
    const __m256i step = axes_steps();
    const __m256i leap = _mm256_add_epi64(step, step);
    const __m256i player = held_from(board.player);
    const __m256i prey = held_from(board.opponent) & _mm256_loadu_si256((const __m256i *)flankable);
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
    return held_bits(axes_union(_mm256_sllv_epi64(up, step) | _mm256_srlv_epi64(down, step))) &
           ~(board.player | board.opponent);
}

static ALWAYS_INLINE int32_t held_last_flips(Held own, size_t square, const Rays *rays)
{
    /* A byte for each axis, with a bit for each row that holds a disc on it. */
    const __m256i seen = own & (_mm256_load_si256((const __m256i *)rays->up) |
                                _mm256_load_si256((const __m256i *)rays->down));
    const uint32_t lines =
        ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(seen, _mm256_setzero_si256()));
    const uint8_t *const by_row = board_tables.line_flips[square / 8];
    return board_tables.line_flips[square % 8][held_bits(own) >> (square & 56) & 0xFF] +
           by_row[lines >> 8 & 0xFF] + by_row[lines >> 16 & 0xFF] + by_row[lines >> 24];
}

static inline uint16_t isa_next_key(const uint16_t keys[16], uint16_t floor)
{
    const __m128i *const halves = (const __m128i *)keys;
    const __m128i floors = _mm_set1_epi16((int16_t)floor);
    const __m128i excess = _mm_min_epu16(_mm_sub_epi16(_mm_loadu_si128(halves), floors),
                                         _mm_sub_epi16(_mm_loadu_si128(halves + 1), floors));
    return (uint16_t)(_mm_cvtsi128_si32(_mm_minpos_epu16(excess)) + floor);
}

static inline __m128i rows_inverted(void)
{
    return _mm_set_epi64x(0x08090A0B0C0D0E0F, 0x0001020304050607);
}

#endif
