/* isa_wide.h - moves and flips on a board of several words, for AVX2. The contracts are in
 * ../portable/isa_wide.h.
 *
 * Runs grow in all eight directions at once, so only the longest costs a branch.
 */
#ifndef OUTFLANK_BOARD_ISA_WIDE_H
#define OUTFLANK_BOARD_ISA_WIDE_H

#include <immintrin.h>

#include "board/general/geometry.h"

/* A bitboard for each direction: a vector for each word, with a lane for each axis. */
typedef struct {
    __m256i up[BOARD_WORDS];
    __m256i down[BOARD_WORDS];
} Compass;

static ALWAYS_INLINE Compass compass_from(Bits bits)
{
    Compass compass;
    UNROLLED
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        compass.up[i] = compass.down[i] = _mm256_set1_epi64x((int64_t)bits.word[i]);
    }
    return compass;
}

static ALWAYS_INLINE Compass compass_prey(const Geometry *geometry, Bits opponent)
{
    Compass prey = compass_from(opponent);
    UNROLLED
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        prey.up[i] = prey.down[i] &= _mm256_loadu_si256((const __m256i *)geometry->flankable[i]);
    }
    return prey;
}

/* Moves each bitboard one square in its direction. */
static ALWAYS_INLINE Compass compass_step(const Geometry *geometry, Compass from)
{
    const __m256i step = _mm256_loadu_si256((const __m256i *)geometry->steps);
    const __m256i rest = _mm256_sub_epi64(_mm256_set1_epi64x(64), step);
    Compass to;
    UNROLLED
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        to.up[i] = _mm256_sllv_epi64(from.up[i], step);
        to.down[i] = _mm256_srlv_epi64(from.down[i], step);
    }
    UNROLLED
    for (int32_t i = 1; i < BOARD_WORDS; i++) {
        to.up[i] |= _mm256_srlv_epi64(from.up[i - 1], rest);
        to.down[i - 1] |= _mm256_sllv_epi64(from.down[i], rest);
    }
    return to;
}

/* Keeps the squares of `*front` that are `prey`, and returns whether there are any. */
static ALWAYS_INLINE bool compass_narrow(Compass *front, const Compass *prey)
{
    __m256i any = _mm256_setzero_si256();
    UNROLLED
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        front->up[i] &= prey->up[i];
        front->down[i] &= prey->down[i];
        any |= front->up[i] | front->down[i];
    }
    return !_mm256_testz_si256(any, any);
}

static ALWAYS_INLINE uint64_t lanes_union(__m256i lanes)
{
    const __m128i pair = _mm256_castsi256_si128(lanes) | _mm256_extracti128_si256(lanes, 1);
    return (uint64_t)_mm_cvtsi128_si64(pair | _mm_unpackhi_epi64(pair, pair));
}

static inline Bits wide_reach(const Geometry *geometry, Board board)
{
    const Compass prey = compass_prey(geometry, board.opponent);
    Compass front = compass_step(geometry, compass_from(board.player));
    __m256i reached[BOARD_WORDS] = {0};
    while (compass_narrow(&front, &prey)) {
        front = compass_step(geometry, front);
        UNROLLED
        for (int32_t i = 0; i < BOARD_WORDS; i++) {
            reached[i] |= front.up[i] | front.down[i];
        }
    }
    Bits reach;
    UNROLLED
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        reach.word[i] = lanes_union(reached[i]);
    }
    return reach;
}

static inline Bits wide_flips(const Geometry *geometry, Board board, Square square)
{
    const Compass prey = compass_prey(geometry, board.opponent);
    Compass runs = {0};
    for (Compass front = compass_step(geometry, compass_from(bits_of(square)));
         compass_narrow(&front, &prey); front = compass_step(geometry, front)) {
        UNROLLED
        for (int32_t i = 0; i < BOARD_WORDS; i++) {
            runs.up[i] |= front.up[i];
            runs.down[i] |= front.down[i];
        }
    }
    const Compass ends = compass_step(geometry, runs);
    const Compass player = compass_from(board.player);
    const __m256i none = _mm256_setzero_si256();
    __m256i closed_up = none;
    __m256i closed_down = none;
    UNROLLED
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        closed_up |= ends.up[i] & player.up[i];
        closed_down |= ends.down[i] & player.down[i];
    }
    Bits flips;
    UNROLLED
    for (int32_t i = 0; i < BOARD_WORDS; i++) {
        flips.word[i] = lanes_union((runs.up[i] & ~_mm256_cmpeq_epi64(closed_up, none)) |
                                    (runs.down[i] & ~_mm256_cmpeq_epi64(closed_down, none)));
    }
    return flips;
}

#endif
