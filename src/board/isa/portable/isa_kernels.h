/* isa_kernels.h - the 8x8 kernels in plain C. Each instruction set has a file of this name, with
 * the same functions and the same results; the contracts are here.
 */
#ifndef OUTFLANK_BOARD_ISA_KERNELS_H
#define OUTFLANK_BOARD_ISA_KERNELS_H

#include "board/isa/scalar.h"

/* Returns the squares where the side to move may play. */
static inline Bits isa_moves(Board board)
{
    return scalar_moves(board);
}

/* Returns the discs turned from the empty `square`; none if the move is illegal. */
static ALWAYS_INLINE Bits isa_flips(Board board, Square square)
{
    return scalar_flips(board, square);
}

/* Returns the index of the first lowest of 16 costs. */
static inline int32_t isa_cheapest(const uint16_t costs[16])
{
    int32_t best = INT32_MAX;
    for (int32_t i = 0; i < 16; i++) {
        best = int_min(best, costs[i] * 16 + i);
    }
    return best % 16;
}

/* A vector of bitboards, or of small numbers. C's bitwise operators work on it. */
typedef uint64_t Lanes;
enum { LANE_COUNT = 1 };

static inline Lanes lanes_all(uint64_t value)
{
    return value;
}

/* Moves the lowest LANE_COUNT squares of `*bits` into a lane each. Spare lanes are empty. */
static inline Lanes lanes_deal(Bits *bits)
{
    const Bits lowest = *bits & (0 - *bits);
    *bits ^= lowest;
    return lowest;
}

static inline void lanes_store(uint64_t *to, Lanes lanes)
{
    *to = lanes;
}

/* Stores the complement of the low 16 bits, so that a merit becomes a cost. */
static inline void lanes_store_costs(uint16_t *to, Lanes merits)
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

/* Returns the number of squares times `weight`. Only the low 16 bits are defined. */
static inline Lanes lanes_weigh(Lanes lanes, int32_t weight)
{
    return (uint64_t)(word_count(lanes) * weight);
}

#endif
