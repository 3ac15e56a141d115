/* stability.h - discs of the 8x8 board that can never turn. */
#ifndef OUTFLANK_BOARD_STANDARD_STABILITY_H
#define OUTFLANK_BOARD_STANDARD_STABILITY_H

#include "board/standard/bitboard.h"
#include "board/standard/tables.h"

/* The inverse of bits_column() for column a, without the corners, which would carry. */
static inline Bits column_from_byte(uint32_t byte)
{
    return ((byte & 0x7E) * UINT64_C(0x0002040810204081)) & BITS_COLUMN_A;
}

static inline Bits stable_on_edges(Bits own, Bits other)
{
    const BoardTables *const tables = &board_tables;
    return tables->edge_stable[own & 0xFF][other & 0xFF] |
           (Bits)tables->edge_stable[own >> 56][other >> 56] << 56 |
           column_from_byte(tables->edge_stable[bits_column(own, 0)][bits_column(other, 0)]) |
           column_from_byte(tables->edge_stable[bits_column(own, 7)][bits_column(other, 7)]) << 7;
}

/* Returns the squares with no empty square on their diagonal of `step` 7 or 9. */
static inline Bits full_diagonals(Bits empty, uint32_t step)
{
    Bits may_rise = step == 9 ? ~BITS_COLUMN_A : ~(BITS_COLUMN_A << 7);
    Bits may_fall = step == 9 ? ~(BITS_COLUMN_A << 7) : ~BITS_COLUMN_A;
    UNROLLED
    for (uint32_t distance = step; distance <= 4 * step; distance *= 2) {
        empty |= (may_rise & empty << distance) | (may_fall & empty >> distance);
        may_rise &= may_rise << distance;
        may_fall &= may_fall >> distance;
    }
    return ~empty;
}

static inline Bits full_rows(Bits empty)
{
    Bits full = ~empty & ~empty >> 1;
    full &= full >> 2;
    return (full & full >> 4 & BITS_COLUMN_A) * 0xFF;
}

static inline Bits full_columns(Bits empty)
{
    Bits full = ~empty & ~empty >> 8;
    full &= full >> 16;
    return (full & full >> 32 & 0xFF) * BITS_COLUMN_A;
}

/* Returns the `stable` discs, and those of `discs` that they shield: along each axis, such a disc
 * is `safe` anyway or has a stable one beside it. */
static inline Bits stable_spread(Bits stable, Bits discs, const Bits safe[AXIS_COUNT])
{
    stable |=
        discs & safe[AXIS_ROW] & safe[AXIS_COLUMN] & safe[AXIS_ANTIDIAGONAL] & safe[AXIS_DIAGONAL];
    for (Bits known = 0; stable != known;) {
        known = stable;
        stable |= discs & (safe[AXIS_ROW] | known << 1 | known >> 1) &
                  (safe[AXIS_COLUMN] | known << 8 | known >> 8) &
                  (safe[AXIS_ANTIDIAGONAL] | known << 7 | known >> 7) &
                  (safe[AXIS_DIAGONAL] | known << 9 | known >> 9);
    }
    return stable;
}

/* Returns some of the discs of `own` that no sequence of moves can turn. */
static inline Bits stable_discs(Bits own, Bits other)
{
    const Bits empty = ~(own | other);
    const Bits full[AXIS_COUNT] = {full_rows(empty), full_columns(empty), full_diagonals(empty, 7),
                                   full_diagonals(empty, 9)};
    return stable_spread(stable_on_edges(own, other), own & BITS_INTERIOR, full);
}

#endif
