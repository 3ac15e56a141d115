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

/* Returns some of the discs of `own` that no sequence of moves can turn. */
static inline Bits stable_discs(Bits own, Bits other)
{
    const Bits taken = own | other;
    Bits rows = taken & taken >> 1;
    rows &= rows >> 2;
    rows = (rows & rows >> 4 & BITS_COLUMN_A) * 0xFF;
    Bits columns = taken & taken >> 8;
    columns &= columns >> 16;
    columns = (columns & columns >> 32 & 0xFF) * BITS_COLUMN_A;
    const Bits antidiagonals = full_diagonals(~taken, 7);
    const Bits diagonals = full_diagonals(~taken, 9);

    /* An inner disc is safe along an axis that is full, or that holds a stable friend beside it. */
    const Bits inner = own & BITS_INTERIOR;
    Bits stable =
        stable_on_edges(own, other) | (inner & rows & columns & antidiagonals & diagonals);
    for (Bits known = 0; stable != known;) {
        known = stable;
        stable |= inner & (rows | known << 1 | known >> 1) & (columns | known << 8 | known >> 8) &
                  (antidiagonals | known << 7 | known >> 7) & (diagonals | known << 9 | known >> 9);
    }
    return stable;
}

#endif
