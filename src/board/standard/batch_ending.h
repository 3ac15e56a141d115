/* batch_ending.h - parity, stable discs and the last two moves, for one 8x8 board in each lane. */
#ifndef OUTFLANK_BOARD_STANDARD_BATCH_ENDING_H
#define OUTFLANK_BOARD_STANDARD_BATCH_ENDING_H

#include "board/standard/batch.h"

static ALWAYS_INLINE Lanes lanes_without_lowest(Lanes squares)
{
    return squares & lanes_subtract(squares, lanes_all(1));
}

/* Returns `some` in the lanes where there are `squares`, and `none` elsewhere. */
static ALWAYS_INLINE Lanes lanes_if_any(Lanes squares, Lanes some, Lanes none)
{
    return none ^ lanes_if_meeting(squares, squares, some ^ none);
}

/* As bits_lone(). */
static ALWAYS_INLINE Lanes batch_lone(Lanes bits)
{
    const Lanes right = lanes_all(~BITS_COLUMN_A);
    const Lanes sides = (lanes_up(bits, 1) & right) | lanes_down(bits & right, 1);
    const Lanes row = bits | sides;
    return bits & ~(sides | lanes_up(row, 8) | lanes_down(row, 8));
}

/* As bits_odd_quadrants(). */
static ALWAYS_INLINE Lanes batch_odd_quadrants(Lanes bits)
{
    bits ^= lanes_down(bits, 1);
    bits ^= lanes_down(bits, 2);
    bits ^= lanes_down(bits, 8);
    bits ^= lanes_down(bits, 16);
    bits &= lanes_all(0x0000001100000011);
    bits = lanes_subtract(lanes_up(bits, 4), bits);
    bits |= lanes_up(bits, 8);
    return bits | lanes_up(bits, 16);
}

/* Returns the squares that cannot be flanked along the axis of `step`: their line is full, or ends
 * with them. A step up can arrive at `may_rise`, and a step down at `may_fall`. */
static ALWAYS_INLINE Lanes batch_sheltered(Lanes empty, int32_t step, Bits may_rise, Bits may_fall)
{
    const Bits between = may_rise & may_fall;
    UNROLLED
    for (int32_t distance = step; distance <= 4 * step; distance *= 2) {
        empty |= (lanes_all(may_rise) & lanes_up(empty, distance)) |
                 (lanes_all(may_fall) & lanes_down(empty, distance));
        may_rise &= may_rise << distance;
        may_fall &= may_fall >> distance;
    }
    return ~(empty & lanes_all(between));
}

static ALWAYS_INLINE Lanes batch_beside(Lanes bits, int32_t step)
{
    return lanes_up(bits, step) | lanes_down(bits, step);
}

/* Returns some of the discs of `own` that no sequence of moves can turn. */
static ALWAYS_INLINE Lanes batch_stable_discs(Lanes own, Lanes empty)
{
    const Bits right = ~BITS_COLUMN_A;
    const Bits left = ~(BITS_COLUMN_A << 7);
    const Lanes rows = batch_sheltered(empty, 1, right, left);
    const Lanes columns = batch_sheltered(empty, 8, UINT64_MAX << 8, UINT64_MAX >> 8);
    const Lanes antidiagonals = batch_sheltered(empty, 7, left << 8, right >> 8);
    const Lanes diagonals = batch_sheltered(empty, 9, right << 8, left >> 8);
    Lanes stable = own & rows & columns & antidiagonals & diagonals;
    for (Lanes known = lanes_all(0); lanes_any(stable ^ known);) {
        known = stable;
        stable = own & (rows | batch_beside(known, 1)) & (columns | batch_beside(known, 8)) &
                 (antidiagonals | batch_beside(known, 7)) & (diagonals | batch_beside(known, 9));
    }
    return stable;
}

/* Returns the discs that `own` ends with, when `square` is the last empty one. The side that leads
 * is given it if nobody can play there. */
static ALWAYS_INLINE Lanes batch_last_one(Lanes square, Lanes own, Lanes other)
{
    const Lanes zero = lanes_all(0);
    const Lanes held = lanes_count(own);
    const Lanes more = lanes_add(held, lanes_all(1));
    const Lanes won = lanes_count(batch_flips(square, own, other));
    const Lanes lost = lanes_count(batch_flips(square, other, own));
    const Lanes blocked = lanes_if_above(lost, zero, lanes_subtract(held, lost),
                                         lanes_if_above(held, lanes_all(31), more, held));
    return lanes_if_above(won, zero, lanes_add(more, won), blocked);
}

/* The same when nobody can play on the last two: a draw shares them. */
static ALWAYS_INLINE Lanes batch_two_left_over(Lanes own)
{
    const Lanes held = lanes_count(own);
    const Lanes unless_ahead = lanes_if_above(held, lanes_all(30), lanes_all(32), held);
    return lanes_if_above(held, lanes_all(31), lanes_add(held, lanes_all(2)), unless_ahead);
}

/* The same with two empty squares. */
static ALWAYS_INLINE Lanes batch_last_two(Lanes own, Lanes other)
{
    const Lanes all = lanes_all(64);
    const Lanes empty = ~(own | other);
    const Lanes squares[2] = {lanes_lowest(empty), lanes_lowest(lanes_without_lowest(empty))};
    const Lanes moves = batch_moves(own, other);
    const Lanes mover = lanes_if_any(moves, own, other);
    const Lanes waiter = own ^ other ^ mover;
    Lanes least = lanes_all(65); /* The discs that the side not to move ends with. */
    UNROLLED
    for (int32_t i = 0; i < 2; i++) {
        const Lanes flips = batch_flips(squares[i], mover, waiter);
        const Lanes end = batch_last_one(squares[1 - i], waiter ^ flips,
                                         mover ^ flips ^ lanes_place(STENCIL_SQUARE, squares[i]));
        least = lanes_if_any(flips, lanes_if_above(least, end, end, least), least);
    }
    return lanes_if_above(least, all, batch_two_left_over(own),
                          lanes_if_any(moves, lanes_subtract(all, least), least));
}

#endif
