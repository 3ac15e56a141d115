/* batch.h - moves and flips for several 8x8 boards at once, one in each lane of a vector.
 *
 * Ordering needs every child of a node and its replies. Working across children needs no
 * reduction between lanes and no branch on the number of moves.
 */
#ifndef OUTFLANK_BOARD_STANDARD_BATCH_H
#define OUTFLANK_BOARD_STANDARD_BATCH_H

#include "base/compiler.h"
#include "isa_kernels.h"

static ALWAYS_INLINE Lanes lanes_step(Lanes lanes, int32_t step)
{
    return step > 0 ? lanes_up(lanes, step) : lanes_down(lanes, -step);
}

/* Returns the runs of `prey` that start one `step` from `from`, grown to 1, 2, 4 and 6 discs. */
static ALWAYS_INLINE Lanes batch_runs(Lanes from, Lanes prey, int32_t step)
{
    const Lanes pairs = prey & lanes_step(prey, step);
    Lanes runs = prey & lanes_step(from, step);
    runs |= prey & lanes_step(runs, step);
    runs |= pairs & lanes_step(runs, 2 * step);
    return runs | (pairs & lanes_step(runs, 2 * step));
}

static ALWAYS_INLINE Lanes batch_reach(Lanes player, Lanes prey, int32_t step)
{
    return lanes_step(batch_runs(player, prey, step), step) |
           lanes_step(batch_runs(player, prey, -step), -step);
}

static ALWAYS_INLINE Lanes batch_moves(Lanes player, Lanes opponent)
{
    /* A disc in column a or h cannot be flanked sideways; leaving it out also stops wrapping. */
    const Lanes inner = opponent & lanes_all(BITS_COLUMNS_B_TO_G);
    return (batch_reach(player, inner, 1) | batch_reach(player, opponent, 8) |
            batch_reach(player, inner, 7) | batch_reach(player, inner, 9)) &
           ~(player | opponent);
}

static ALWAYS_INLINE Lanes batch_flanked(Lanes move, Lanes player, Lanes prey, int32_t step)
{
    const Lanes up = batch_runs(move, prey, step);
    const Lanes down = batch_runs(move, prey, -step);
    return lanes_if_meeting(up, lanes_step(player, -step), up) |
           lanes_if_meeting(down, lanes_step(player, step), down);
}

/* Returns the discs turned by the one square of `move` in each lane. */
static ALWAYS_INLINE Lanes batch_flips(Lanes move, Lanes player, Lanes opponent)
{
    const Lanes inner = opponent & lanes_all(BITS_COLUMNS_B_TO_G);
    return batch_flanked(move, player, inner, 1) | batch_flanked(move, player, opponent, 8) |
           batch_flanked(move, player, inner, 7) | batch_flanked(move, player, inner, 9);
}

/* Returns `discs` and the squares beside them. */
static ALWAYS_INLINE Lanes batch_surroundings(Lanes discs)
{
    const Lanes inland = lanes_all(~BITS_COLUMN_A);
    const Lanes row = discs | (lanes_up(discs, 1) & inland) | lanes_down(discs & inland, 1);
    return row | lanes_up(row, 8) | lanes_down(row, 8);
}

#endif
