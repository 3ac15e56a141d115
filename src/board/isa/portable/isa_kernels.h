/* isa_kernels.h - the 8x8 kernels in plain C. Each instruction set has a file of this name, with
 * the same functions and the same results; the contracts are here.
 */
#ifndef OUTFLANK_BOARD_ISA_KERNELS_H
#define OUTFLANK_BOARD_ISA_KERNELS_H

#include <stdbool.h>

#include "board/isa/scalar.h"

/* Returns the squares where the side to move may play. `flankable` is as BITS_FLANKABLE. */
static inline Bits isa_moves(Board board, const Bits flankable[AXIS_COUNT])
{
    return scalar_moves_flanking(board, flankable);
}

/* One bitboard, in the kind of register that flipping needs. C's bitwise operators work on it. */
typedef Bits Held;

static inline Held held_from(Bits bits)
{
    return bits;
}

static inline Bits held_bits(Held held)
{
    return held;
}

static inline bool held_any(Held held)
{
    return held != 0;
}

/* Returns the discs turned from the empty square that has these `rays`; none if the move is
 * illegal. */
static ALWAYS_INLINE Held held_flips(Held player, Held opponent, const Rays *rays)
{
    return scalar_flips_along((Board){player, opponent}, rays);
}

/* Returns how many discs `own` turns from the last empty square. */
static inline int32_t held_last_flips(Held own, size_t square, const Rays *rays)
{
    return scalar_last_flips(own, square, rays);
}

/* Returns the lowest of 16 keys that is at least `floor`. Requires that there is one. */
static inline uint16_t isa_next_key(const uint16_t keys[16], uint16_t floor)
{
    uint16_t least = UINT16_MAX;
    for (int32_t i = 0; i < 16; i++) {
        const uint16_t excess = (uint16_t)(keys[i] - floor);
        least = excess < least ? excess : least;
    }
    return (uint16_t)(least + floor);
}

/* A vector of bitboards, or of small numbers. C's bitwise operators work on it. */
typedef uint64_t Lanes;
enum { LANE_COUNT = 1 };

static inline Lanes lanes_all(uint64_t value)
{
    return value;
}

/* Returns the numbers of the lowest LANE_COUNT squares of `bits`. Spare lanes hold 64. */
static inline Lanes lanes_deal(Bits bits)
{
    return bits != 0 ? (uint64_t)word_lowest(bits) : 64;
}

/* Returns `bits` without its lowest LANE_COUNT squares. */
static inline Bits lanes_undealt(Bits bits)
{
    return bits & (bits - 1);
}

/* Returns 0, 1, 2 and so on. */
static inline Lanes lanes_numbered(void)
{
    return 0;
}

/* Returns `stencil` moved up to each of `squares`; nothing for those from 64 to 127. */
static inline Lanes lanes_place(Stencil stencil, Lanes squares)
{
    return squares < 64 ? STENCILS[stencil] << squares : 0;
}

/* Exchanges row 1 with row 8, and so on. */
static inline Lanes lanes_invert_rows(Lanes lanes)
{
    lanes = (lanes & 0x00FF00FF00FF00FF) << 8 | (lanes >> 8 & 0x00FF00FF00FF00FF);
    lanes = (lanes & 0x0000FFFF0000FFFF) << 16 | (lanes >> 16 & 0x0000FFFF0000FFFF);
    return lanes << 32 | lanes >> 32;
}

static inline Lanes lanes_load(const uint64_t *from)
{
    return *from;
}

static inline void lanes_store(uint64_t *to, Lanes lanes)
{
    *to = lanes;
}

/* Stores the complement of the low 16 bits, so that the most merit has the lowest key. */
static inline void lanes_store_keys(uint16_t *to, Lanes merits)
{
    *to = (uint16_t)~merits;
}

static inline Lanes lanes_up(Lanes lanes, int32_t bits)
{
    return lanes << bits;
}

static inline Lanes lanes_down(Lanes lanes, int32_t bits)
{
    return lanes >> bits;
}

/* Returns `value` in the lanes where `a` and `b` share a square, and zero elsewhere. */
static inline Lanes lanes_if_meeting(Lanes a, Lanes b, Lanes value)
{
    return value & (0 - (uint64_t)((a & b) != 0));
}

static inline Lanes lanes_add(Lanes a, Lanes b)
{
    return a + b;
}

static inline Lanes lanes_subtract(Lanes a, Lanes b)
{
    return a - b;
}

/* Only the low 16 bits of the product are defined, unless it has no others. */
static inline Lanes lanes_times(Lanes small, int32_t factor)
{
    return small * (uint64_t)factor;
}

static inline Lanes lanes_count(Lanes lanes)
{
    return (uint64_t)word_count(lanes);
}

/* Returns the number of each lane's lowest square; 64 for none. */
static inline Lanes lanes_lowest(Lanes lanes)
{
    return lanes_deal(lanes);
}

/* Returns `value` in the lanes where `a` and `b` share no square, and zero elsewhere. */
static inline Lanes lanes_unless_meeting(Lanes a, Lanes b, Lanes value)
{
    return value & (0 - (uint64_t)((a & b) == 0));
}

/* Returns `above` where `a` is above `b`, as signed numbers, and `otherwise` elsewhere. */
static inline Lanes lanes_if_above(Lanes a, Lanes b, Lanes above, Lanes otherwise)
{
    return otherwise ^ ((above ^ otherwise) & (0 - (uint64_t)((int64_t)a > (int64_t)b)));
}

static inline bool lanes_any(Lanes lanes)
{
    return lanes != 0;
}

#endif
