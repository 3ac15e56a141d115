/* isa_kernels.h - the 8x8 kernels for AVX-512. The contracts are in ../portable/isa_kernels.h. */
#ifndef OUTFLANK_BOARD_ISA_KERNELS_H
#define OUTFLANK_BOARD_ISA_KERNELS_H

#include "board/isa/x86.h"

/* The truth tables of a ternary operation's three inputs. */
enum { IN_A = 0xF0, IN_B = 0xCC, IN_C = 0xAA };

static ALWAYS_INLINE Held held_flips(Held player, Held opponent, const Rays *rays)
{
    const __m256i up = _mm256_load_si256((const __m256i *)rays->up);
    const __m256i down = _mm256_load_si256((const __m256i *)rays->down);

    /* Downwards, counting leading zeros finds the first square that is not the opponent's. */
    const __m256i gap = _mm256_lzcnt_epi64(_mm256_andnot_si256(opponent, down));
    const __m256i end = _mm256_srlv_epi64(held_from(board_tables.squares[63]), gap) & player;
    const __m256i flips_down = _mm256_ternarylogic_epi64(
        _mm256_sub_epi64(_mm256_setzero_si256(), end), down, opponent, IN_A & IN_B & IN_C);

    /* Upwards, subtracting one marks the squares as far as that one. */
    const __m256i above = _mm256_andnot_si256(opponent, up);
    const __m256i reach = _mm256_ternarylogic_epi64(_mm256_add_epi64(above, held_from(UINT64_MAX)),
                                                    above, up, (IN_A ^ IN_B) & IN_C);
    return axes_union(_mm256_mask_ternarylogic_epi64(
        flips_down, _mm256_test_epi64_mask(reach, player), reach, opponent, IN_A | (IN_B & IN_C)));
}

typedef __m512i Lanes;
enum { LANE_COUNT = 8 };

static inline Lanes lanes_all(uint64_t value)
{
    return _mm512_set1_epi64((int64_t)value);
}

static inline Lanes lanes_deal(Bits bits)
{
    const __m512i squares = _mm512_setr_epi64(
        0x0706050403020100, 0x0F0E0D0C0B0A0908, 0x1716151413121110, 0x1F1E1D1C1B1A1918,
        0x2726252423222120, 0x2F2E2D2C2B2A2928, 0x3736353433323130, 0x3F3E3D3C3B3A3938);
    return _mm512_cvtepu8_epi64(
        _mm512_castsi512_si128(_mm512_mask_compress_epi8(_mm512_set1_epi8(64), bits, squares)));
}

static inline Bits lanes_undealt(Bits bits)
{
    return _pdep_u64(UINT64_MAX << LANE_COUNT, bits);
}

static inline Lanes lanes_numbered(void)
{
    return _mm512_setr_epi64(0, 1, 2, 3, 4, 5, 6, 7);
}

static inline Lanes lanes_place(Stencil stencil, Lanes squares)
{
    return _mm512_sllv_epi64(lanes_all(STENCILS[stencil]), squares);
}

static inline Lanes lanes_invert_rows(Lanes lanes)
{
    return _mm512_shuffle_epi8(lanes, _mm512_broadcast_i32x4(rows_inverted()));
}

static inline Lanes lanes_load(const uint64_t *from)
{
    return _mm512_loadu_si512(from);
}

static inline void lanes_store(uint64_t *to, Lanes lanes)
{
    _mm512_storeu_si512(to, lanes);
}

static inline void lanes_store_keys(uint16_t *to, Lanes merits)
{
    _mm_storeu_si128((__m128i *)to, ~_mm512_cvtepi64_epi16(merits));
}

static inline Lanes lanes_up(Lanes lanes, int32_t bits)
{
    return _mm512_slli_epi64(lanes, (uint8_t)bits);
}

static inline Lanes lanes_down(Lanes lanes, int32_t bits)
{
    return _mm512_srli_epi64(lanes, (uint8_t)bits);
}

static inline Lanes lanes_if_meeting(Lanes a, Lanes b, Lanes value)
{
    return _mm512_maskz_mov_epi64(_mm512_test_epi64_mask(a, b), value);
}

static inline Lanes lanes_add(Lanes a, Lanes b)
{
    return _mm512_add_epi64(a, b);
}

static inline Lanes lanes_subtract(Lanes a, Lanes b)
{
    return _mm512_sub_epi64(a, b);
}

static inline Lanes lanes_times(Lanes small, int32_t factor)
{
    return _mm512_mullo_epi16(small, _mm512_set1_epi16((int16_t)factor));
}

static inline Lanes lanes_count(Lanes lanes)
{
    return _mm512_popcnt_epi64(lanes);
}

static inline Lanes lanes_lowest(Lanes lanes)
{
    return lanes_count(~lanes & lanes_add(lanes, lanes_all(UINT64_MAX)));
}

static inline Lanes lanes_unless_meeting(Lanes a, Lanes b, Lanes value)
{
    return _mm512_maskz_mov_epi64(_mm512_testn_epi64_mask(a, b), value);
}

static inline Lanes lanes_if_above(Lanes a, Lanes b, Lanes above, Lanes otherwise)
{
    return _mm512_mask_mov_epi64(otherwise, _mm512_cmpgt_epi64_mask(a, b), above);
}

static inline bool lanes_any(Lanes lanes)
{
    return _mm512_test_epi64_mask(lanes, lanes) != 0;
}

#endif
