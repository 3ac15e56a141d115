/* isa_network.h - the network's arithmetic for AVX2; see ../portable/isa_network.h. */
#ifndef OUTFLANK_EVAL_ISA_NETWORK_H
#define OUTFLANK_EVAL_ISA_NETWORK_H

#include "eval/isa/x86.h"

enum { VECTORS = NETWORK_WIDTH / 16, CODE_VECTORS = PATTERN_COUNT / 16 };

static ALWAYS_INLINE __m128i half_of(__m256i vector, int32_t half)
{
    return half == 0 ? _mm256_castsi256_si128(vector) : _mm256_extracti128_si256(vector, 1);
}

static ALWAYS_INLINE __m256i add_products(__m256i sums, __m256i values, const int16_t *weights,
                                          int32_t v)
{
    return _mm256_add_epi32(sums, _mm256_madd_epi16(values, ((const __m256i *)weights)[v]));
}

/* Doubles the codes, and adds a digit of 1 for each of `discs`, and in base 6 for `marks` too. */
static ALWAYS_INLINE void add_digits(const PatternTables *tables, __m256i codes[CODE_VECTORS],
                                     uint64_t discs, uint64_t marks)
{
    UNROLLED
    for (int32_t v = 0; v < CODE_VECTORS; v++) {
        codes[v] = _mm256_add_epi16(codes[v], codes[v]);
    }
    UNROLLED
    for (int32_t row = 0; row < 8; row++) {
        const __m256i *const entry =
            (const __m256i *)tables->of_discs[row][discs >> 8 * row & 0xFF];
        UNROLLED
        for (int32_t v = 0; v < CODE_VECTORS; v++) {
            codes[v] = _mm256_add_epi16(codes[v], entry[v]);
        }
        codes[CODE_VECTORS - 1] =
            _mm256_add_epi16(codes[CODE_VECTORS - 1],
                             *(const __m256i *)tables->of_moves[row][marks >> 8 * row & 0xFF]);
    }
}

static ALWAYS_INLINE void isa_patterns(const PatternTables *tables, ViewHalf half, RowOffsets *out)
{
    const uint64_t discs = half.player | half.opponent;
    __m256i codes[CODE_VECTORS] = {0};
    add_digits(tables, codes, half.opponent, half.replies | discs);
    add_digits(tables, codes, half.player, half.moves | discs);
    UNROLLED
    for (int32_t v = 0; v < 2 * CODE_VECTORS; v++) {
        const __m256i rows = _mm256_add_epi32(_mm256_cvtepu16_epi32(half_of(codes[v / 2], v % 2)),
                                              ((const __m256i *)tables->first_row)[v]);
        ((__m256i *)out->of)[v] = _mm256_slli_epi32(rows, WIDTH_BITS);
    }
}

static ALWAYS_INLINE NetworkSums isa_network(const Network *network, const NetworkHead *head,
                                             const DoubtHead *doubt_head, const RowOffsets *offsets)
{
    __m256i lanes[VECTORS] = {0};
    UNROLLED
    for (int32_t rotation = 0; rotation < ROTATION_COUNT; rotation++) {
        const __m256i *row = (const __m256i *)network_row(network, offsets, rotation, 0);
        __m256i sum[2] = {row[0], row[1]};
        UNROLLED
        for (int32_t shape = 1; shape < SHAPE_COUNT; shape++) {
            row = (const __m256i *)network_row(network, offsets, rotation, shape);
            sum[0] = _mm256_adds_epi8(sum[0], row[0]);
            sum[1] = _mm256_adds_epi8(sum[1], row[1]);
        }
        UNROLLED
        for (int32_t v = 0; v < VECTORS; v++) {
            __m256i *const to = &lanes[(v + rotation) % VECTORS];
            *to = _mm256_add_epi16(*to, _mm256_cvtepi8_epi16(half_of(sum[v / 2], v % 2)));
        }
    }
    __m256i curved = _mm256_setzero_si256();
    __m256i straight = _mm256_setzero_si256();
    __m256i doubt = _mm256_setzero_si256();
    UNROLLED
    for (int32_t v = 0; v < VECTORS; v++) {
        lanes[v] =
            _mm256_add_epi16(_mm256_sll_epi16(lanes[v], _mm_cvtsi32_si128(network->row_shift)),
                             ((const __m256i *)head->bias)[v]);
        const __m256i clipped = _mm256_min_epi16(_mm256_max_epi16(lanes[v], _mm256_setzero_si256()),
                                                 _mm256_set1_epi16(NETWORK_ONE));
        const __m256i raised = _mm256_slli_epi16(clipped, CURVE_RAISE);
        const __m256i squared = _mm256_mulhi_epi16(raised, raised);
        curved = add_products(curved, squared, head->curved, v);
        straight = add_products(straight, lanes[v], head->straight, v);
        doubt = add_products(doubt, squared, doubt_head->curved, v);
        doubt = add_products(doubt, lanes[v], doubt_head->straight, v);
    }
    return network_reduce(curved, straight, doubt);
}

#endif
