/* variant_bits.h - a board of up to 8x8 in one word, in the middle of the standard board's bits. So
 * the standard kernels serve it, and its quadrants lie in theirs.
 */
#ifndef OUTFLANK_BOARD_VARIANT_BITS_H
#define OUTFLANK_BOARD_VARIANT_BITS_H

#include "board/standard/bitboard.h"

enum { BOARD_WORDS = 1 };

/* Returns the number of a square's bit. */
static inline int32_t bits_place(int32_t size, int32_t column, int32_t row)
{
    const int32_t border = (BOARD_SIZE_STANDARD - size) / 2;
    return (row + border) * BOARD_SIZE_STANDARD + column + border;
}

/* Returns the bits from `first` up; at least a row's worth. */
static inline uint64_t bits_from(Bits bits, int32_t first)
{
    return bits >> first;
}

static inline void bits_toggle(Bits *bits, int32_t bit)
{
    *bits ^= bits_of((size_t)bit);
}

static inline Bits bits_or(Bits a, Bits b)
{
    return a | b;
}

static inline Bits bits_without(Bits a, Bits b)
{
    return a & ~b;
}

static inline Bits bits_up(Bits bits, int32_t step)
{
    return bits << step;
}

static inline Bits bits_down(Bits bits, int32_t step)
{
    return bits >> step;
}

#endif
