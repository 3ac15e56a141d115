/* isa_network.h - the network's arithmetic for AVX-512; see ../portable/isa_network.h. */
#ifndef OUTFLANK_EVAL_ISA_NETWORK_H
#define OUTFLANK_EVAL_ISA_NETWORK_H

#include "eval/isa/x86.h"

enum { VECTORS = NETWORK_WIDTH / 32 };

static ALWAYS_INLINE __m256i half_of(__m512i vector, int32_t half)
{
    return half == 0 ? _mm512_castsi512_si256(vector) : _mm512_extracti64x4_epi64(vector, 1);
}

static ALWAYS_INLINE __m256i add_halves(__m512i sums)
{
    return _mm256_add_epi32(half_of(sums, 0), half_of(sums, 1));
}

static ALWAYS_INLINE __m512i add_products(__m512i sums, __m512i values, const int16_t *weights,
                                          int32_t v)
{
    return _mm512_add_epi32(sums, _mm512_madd_epi16(values, ((const __m512i *)weights)[v]));
}

static ALWAYS_INLINE __m512i digits_of(uint64_t ones, uint64_t twos)
{
    const __m512i low = _mm512_maskz_mov_epi8(ones, _mm512_set1_epi8(1));
    return _mm512_mask_add_epi8(low, twos, low, _mm512_set1_epi8(2));
}

/* With a byte for each square, a shuffle picks the digits, and no table is in the cache's way. */
static ALWAYS_INLINE void isa_patterns(const PatternTables *tables, ViewHalf half, RowOffsets *out)
{
    const uint64_t discs = half.player | half.opponent;
    const __m512i base_3 = digits_of(half.player, half.opponent);
    const __m512i base_6 =
        _mm512_add_epi8(base_3, digits_of(half.moves | discs, half.replies | discs));
    UNROLLED
    for (int32_t v = 0; v < 2; v++) {
        __m512i codes = _mm512_setzero_si512();
        UNROLLED
        for (size_t i = 0; i < COUNT_OF(tables->pairs); i++) {
            const DigitPairs *const pairs = &tables->pairs[i];
            const __m512i squares = ((const __m512i *)pairs->squares)[v];
            const __m512i digits = v == 0 ? _mm512_permutexvar_epi8(squares, base_3)
                                          : _mm512_permutex2var_epi8(base_3, squares, base_6);
            const __m512i values =
                _mm512_maddubs_epi16(digits, ((const __m512i *)pairs->weights)[v]);
            codes = _mm512_add_epi16(
                codes, _mm512_mullo_epi16(values, ((const __m512i *)pairs->places)[v]));
        }
        UNROLLED
        for (int32_t part = 0; part < 2; part++) {
            const __m512i rows =
                _mm512_add_epi32(_mm512_cvtepu16_epi32(half_of(codes, part)),
                                 ((const __m512i *)tables->first_row)[2 * v + part]);
            ((__m512i *)out->of)[2 * v + part] = _mm512_slli_epi32(rows, WIDTH_BITS);
        }
    }
}

static ALWAYS_INLINE NetworkSums isa_network(const Network *network, const NetworkHead *head,
                                             const DoubtHead *doubt_head, const RowOffsets *offsets)
{
    __m512i lanes[VECTORS] = {0};
    UNROLLED
    for (int32_t rotation = 0; rotation < ROTATION_COUNT; rotation++) {
        __m512i sum = _mm512_load_si512(network_row(network, offsets, rotation, 0));
        UNROLLED
        for (int32_t shape = 1; shape < SHAPE_COUNT; shape++) {
            sum = _mm512_adds_epi8(
                sum, _mm512_load_si512(network_row(network, offsets, rotation, shape)));
        }
        sum = rotation % 2 == 0 ? sum : _mm512_alignr_epi64(sum, sum, 6);
        UNROLLED
        for (int32_t v = 0; v < VECTORS; v++) {
            __m512i *const to = &lanes[(v + rotation / 2) % VECTORS];
            *to = _mm512_add_epi16(*to, _mm512_cvtepi8_epi16(half_of(sum, v)));
        }
    }
    __m512i curved = _mm512_setzero_si512();
    __m512i straight = _mm512_setzero_si512();
    __m512i doubt = _mm512_setzero_si512();
    UNROLLED
    for (int32_t v = 0; v < VECTORS; v++) {
        const __m512i x =
            _mm512_add_epi16(_mm512_sll_epi16(lanes[v], _mm_cvtsi32_si128(network->row_shift)),
                             ((const __m512i *)head->bias)[v]);
        const __m512i clipped = _mm512_min_epi16(_mm512_max_epi16(x, _mm512_setzero_si512()),
                                                 _mm512_set1_epi16(NETWORK_ONE));
        const __m512i raised = _mm512_slli_epi16(clipped, CURVE_RAISE);
        const __m512i squared = _mm512_mulhi_epi16(raised, raised);
        curved = add_products(curved, squared, head->curved, v);
        straight = add_products(straight, x, head->straight, v);
        doubt = add_products(doubt, squared, doubt_head->curved, v);
        doubt = add_products(doubt, x, doubt_head->straight, v);
    }
    return network_reduce(add_halves(curved), add_halves(straight), add_halves(doubt));
}

#endif
