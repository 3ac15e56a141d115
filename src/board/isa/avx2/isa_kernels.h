/* isa_kernels.h - the 8x8 kernels for AVX2. The contracts are in ../portable/isa_kernels.h. */
#ifndef OUTFLANK_BOARD_ISA_KERNELS_H
#define OUTFLANK_BOARD_ISA_KERNELS_H

#include "board/isa/x86.h"

typedef __m256i Lanes;
enum { LANE_COUNT = 4 };

static inline Lanes lanes_if_meeting(Lanes a, Lanes b, Lanes value)
{
    return value & ~_mm256_cmpeq_epi64(a & b, _mm256_setzero_si256());
}

static ALWAYS_INLINE Held held_flips(Held player, Held opponent, const Rays *rays)
{
    const __m256i up = _mm256_load_si256((const __m256i *)rays->up);
    const __m256i down = _mm256_load_si256((const __m256i *)rays->down);

    /* Upwards, subtracting one marks the squares as far as the first that is not the opponent's. */
    const __m256i above = up & ~opponent;
    const __m256i reach = up & (above ^ _mm256_add_epi64(above, held_from(UINT64_MAX)));
    const __m256i flips_up = lanes_if_meeting(reach, player, reach & opponent);

    /* Downwards, that square is smeared over all beyond it. */
    const __m256i step = axes_steps();
    __m256i beyond = down & ~opponent;
    beyond |= _mm256_srlv_epi64(beyond, step);
    beyond |= _mm256_srlv_epi64(beyond, _mm256_slli_epi64(step, 1));
    beyond |= _mm256_srlv_epi64(beyond, _mm256_slli_epi64(step, 2));
    const __m256i run = down & ~beyond;
    return axes_union(flips_up |
                      lanes_if_meeting(run, _mm256_sllv_epi64(player & down, step), run));
}

static inline Lanes lanes_all(uint64_t value)
{
    return held_from(value);
}

static inline Lanes lanes_deal(Bits bits)
{
    uint64_t squares = 0;
    UNROLLED
    for (int32_t i = 0; i < LANE_COUNT; i++) {
        squares |= _tzcnt_u64(bits) << (8 * i);
        bits = _blsr_u64(bits);
    }
    return _mm256_cvtepu8_epi64(_mm_cvtsi32_si128((int32_t)squares));
}

static inline Bits lanes_undealt(Bits bits)
{
    return _blsr_u64(_blsr_u64(_blsr_u64(_blsr_u64(bits))));
}

static inline Lanes lanes_numbered(void)
{
    return _mm256_setr_epi64x(0, 1, 2, 3);
}

static inline Lanes lanes_place(Stencil stencil, Lanes squares)
{
    return _mm256_sllv_epi64(lanes_all(STENCILS[stencil]), squares);
}

static inline Lanes lanes_invert_rows(Lanes lanes)
{
    return _mm256_shuffle_epi8(lanes, _mm256_broadcastsi128_si256(rows_inverted()));
}

static inline Lanes lanes_load(const uint64_t *from)
{
    return _mm256_loadu_si256((const __m256i *)from);
}

static inline void lanes_store(uint64_t *to, Lanes lanes)
{
    _mm256_storeu_si256((__m256i *)to, lanes);
}

static inline void lanes_store_keys(uint16_t *to, Lanes merits)
{
    const __m256i even = _mm256_setr_epi32(0, 2, 4, 6, 0, 0, 0, 0);
    const __m128i low = _mm256_castsi256_si128(_mm256_permutevar8x32_epi32(merits, even));
    _mm_storel_epi64((__m128i *)to, ~_mm_shuffle_epi8(low, _mm_set1_epi64x(0x0D0C090805040100)));
}

static inline Lanes lanes_up(Lanes lanes, int32_t bits)
{
    return _mm256_slli_epi64(lanes, bits);
}

static inline Lanes lanes_down(Lanes lanes, int32_t bits)
{
    return _mm256_srli_epi64(lanes, bits);
}

static inline Lanes lanes_add(Lanes a, Lanes b)
{
    return _mm256_add_epi64(a, b);
}

static inline Lanes lanes_subtract(Lanes a, Lanes b)
{
    return _mm256_sub_epi64(a, b);
}

static inline Lanes lanes_times(Lanes small, int32_t factor)
{
    return _mm256_mullo_epi16(small, _mm256_set1_epi16((int16_t)factor));
}

static inline Lanes lanes_count(Lanes lanes)
{
    const __m256i counts =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const __m256i nibble = _mm256_set1_epi8(0x0F);
    const __m256i bytes =
        _mm256_add_epi8(_mm256_shuffle_epi8(counts, lanes & nibble),
                        _mm256_shuffle_epi8(counts, lanes_down(lanes, 4) & nibble));
    return _mm256_sad_epu8(bytes, _mm256_setzero_si256());
}

static inline Lanes lanes_lowest(Lanes lanes)
{
    return lanes_count(~lanes & lanes_add(lanes, lanes_all(UINT64_MAX)));
}

static inline Lanes lanes_unless_meeting(Lanes a, Lanes b, Lanes value)
{
    return value & _mm256_cmpeq_epi64(a & b, _mm256_setzero_si256());
}

static inline Lanes lanes_if_above(Lanes a, Lanes b, Lanes above, Lanes otherwise)
{
    return _mm256_blendv_epi8(otherwise, above, _mm256_cmpgt_epi64(a, b));
}

static inline bool lanes_any(Lanes lanes)
{
    return held_any(lanes);
}

#endif
