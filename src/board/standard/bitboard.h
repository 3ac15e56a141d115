/* bitboard.h - the 8x8 board as two words. */
#ifndef OUTFLANK_BOARD_STANDARD_BITBOARD_H
#define OUTFLANK_BOARD_STANDARD_BITBOARD_H

#include <stddef.h>
#include <stdint.h>

#include "board/square.h"

typedef uint64_t Bits;

typedef struct {
    Bits player; /* The side to move. */
    Bits opponent;
} Board;

#define BITS_CORNERS UINT64_C(0x8100000000000081)
#define BITS_COLUMN_A UINT64_C(0x0101010101010101)
#define BITS_COLUMNS_B_TO_G UINT64_C(0x7E7E7E7E7E7E7E7E)
#define BITS_INTERIOR UINT64_C(0x007E7E7E7E7E7E00)

/* The squares on which a disc may be flanked along each axis, or more. Leaving out columns a and h
 * also keeps a run from wrapping round. */
static const Bits BITS_FLANKABLE[AXIS_COUNT] = {BITS_COLUMNS_B_TO_G, UINT64_MAX,
                                                BITS_COLUMNS_B_TO_G, BITS_COLUMNS_B_TO_G};

static inline Bits bits_of(size_t square)
{
    return UINT64_C(1) << square;
}

static inline uint64_t bits_word(Bits bits, int32_t index)
{
    (void)index;
    return bits;
}

static inline bool bits_any(Bits bits)
{
    return bits != 0;
}

static inline int32_t bits_count(Bits bits)
{
    return word_count(bits);
}

static inline Bits bits_and(Bits a, Bits b)
{
    return a & b;
}

/* Removes and returns the lowest square. Requires bits_any(). */
static inline Square bits_take(Bits *bits)
{
    assert(*bits != 0);
    const Square square = (Square)word_lowest(*bits);
    *bits &= *bits - 1;
    return square;
}

static inline Board board_passed(Board board)
{
    return (Board){board.opponent, board.player};
}

static inline Board board_flipped(Board board, size_t square, Bits flips)
{
    assert(((board.player | board.opponent) & bits_of(square)) == 0 &&
           (flips & ~board.opponent) == 0);
    return (Board){board.opponent ^ flips, board.player ^ flips ^ bits_of(square)};
}

/* Returns `bits` and the squares beside them. */
static inline Bits bits_surroundings(Bits bits)
{
    const Bits row = bits | (bits << 1 & ~BITS_COLUMN_A) | (bits & ~BITS_COLUMN_A) >> 1;
    return row | row << 8 | row >> 8;
}

/* Returns the squares of `bits` that have none of the others beside them. */
static inline Bits bits_lone(Bits bits)
{
    const Bits sides = (bits << 1 & ~BITS_COLUMN_A) | (bits & ~BITS_COLUMN_A) >> 1;
    const Bits row = bits | sides;
    return bits & ~(sides | row << 8 | row >> 8);
}

/* Returns the quadrants that hold an odd number of `bits`. */
static inline Bits bits_odd_quadrants(Bits bits)
{
    bits ^= bits >> 1;
    bits ^= bits >> 2;
    bits ^= bits >> 8;
    bits ^= bits >> 16;
    return (bits & 0x0000001100000011) * 0x0F0F0F0F;
}

/* Returns the squares of one column as a byte, row 1 lowest. */
static inline uint32_t bits_column(Bits bits, uint32_t column)
{
    return (uint32_t)((((bits >> column) & BITS_COLUMN_A) * 0x0102040810204080) >> 56);
}

/* Returns the image under a symmetry, numbered as in position_map_square(). */
static inline Bits bits_map(Bits bits, uint32_t symmetry)
{
    /* Each step exchanges the squares of `mask` with those `distance` higher. */
    static const struct {
        Bits mask;
        uint32_t distance;
    } EXCHANGES[3][3] = {
        {{0x5555555555555555, 1}, {0x3333333333333333, 2}, {0x0F0F0F0F0F0F0F0F, 4}},
        {{0x00FF00FF00FF00FF, 8}, {0x0000FFFF0000FFFF, 16}, {0x00000000FFFFFFFF, 32}},
        {{0x00AA00AA00AA00AA, 7}, {0x0000CCCC0000CCCC, 14}, {0x00000000F0F0F0F0, 28}},
    };
    for (uint32_t mirror = 0; mirror < 3; mirror++) {
        const Bits wanted = 0 - (Bits)(symmetry >> mirror & 1);
        for (uint32_t step = 0; step < 3; step++) {
            const uint32_t distance = EXCHANGES[mirror][step].distance;
            const Bits differ = (bits ^ bits >> distance) & EXCHANGES[mirror][step].mask & wanted;
            bits ^= differ | differ << distance;
        }
    }
    return bits;
}

#endif
