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

static ALWAYS_INLINE Lanes lanes_weigh(Lanes squares, int32_t weight)
{
    return lanes_times(lanes_count(squares), weight);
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

/* Returns the squares just past those runs, and perhaps some of `prey`. */
static ALWAYS_INLINE Lanes batch_reach(Lanes player, Lanes prey, int32_t step)
{
    /* Along a row, a carry does the growing. */
    const Lanes up = step == 1 ? lanes_add(prey, prey & lanes_add(player, player))
                               : lanes_step(batch_runs(player, prey, step), step);
    return up | lanes_step(batch_runs(player, prey, -step), -step);
}

/* `slanting` holds the squares on which a disc may be flanked along a diagonal. */
static ALWAYS_INLINE Lanes batch_moves_flanking(Lanes player, Lanes opponent, Bits slanting)
{
    const Lanes on_rows = opponent & lanes_all(BITS_FLANKABLE[AXIS_ROW]);
    const Lanes on_diagonals = opponent & lanes_all(slanting);
    return (batch_reach(player, on_rows, 1) | batch_reach(player, opponent, 8) |
            batch_reach(player, on_diagonals, 7) | batch_reach(player, on_diagonals, 9)) &
           ~(player | opponent);
}

static ALWAYS_INLINE Lanes batch_moves(Lanes player, Lanes opponent)
{
    return batch_moves_flanking(player, opponent, BITS_FLANKABLE[AXIS_DIAGONAL]);
}

/* Returns the run that a move flanks along `ray`, which leads upwards, and perhaps some of
 * `player`. The run ends at the first disc of `player`, and nothing is returned if it meets one of
 * the `gaps` on the way. */
static ALWAYS_INLINE Lanes batch_flanked(Lanes ray, Lanes player, Lanes gaps)
{
    const Lanes run = ray & lanes_add(ray & player, lanes_all(UINT64_MAX));
    return lanes_unless_meeting(run, gaps, run);
}

/* The same for all the rows above each of `squares`. */
static ALWAYS_INLINE Lanes batch_flanked_above(Lanes squares, Lanes player, Lanes opponent,
                                               Bits slanting)
{
    const Bits inner_rows = UINT64_MAX << 16 >> 8;
    const Lanes gaps = ~(player | (opponent & lanes_all(inner_rows)));
    const Lanes slanting_gaps = ~(player | (opponent & lanes_all(inner_rows & slanting)));
    return batch_flanked(lanes_place(STENCIL_ANTIDIAGONAL, squares), player, slanting_gaps) |
           batch_flanked(lanes_place(STENCIL_DIAGONAL, squares), player, slanting_gaps) |
           batch_flanked(lanes_place(STENCIL_COLUMN, squares), player, gaps);
}

/* Returns the discs turned by a move on each of `squares`. A carry goes only upwards, so the rows
 * below are done upside down. */
static ALWAYS_INLINE Lanes batch_flips_flanking(Lanes squares, Lanes player, Lanes opponent,
                                                Bits slanting)
{
    const Lanes inner = opponent & lanes_all(BITS_FLANKABLE[AXIS_ROW]);
    const Lanes move = lanes_place(STENCIL_SQUARE, squares);
    const Lanes leftwards = batch_runs(move, inner, -1);
    const Lanes carried = lanes_add(inner, lanes_add(move, move));
    const Lanes above = batch_flanked_above(squares, player, opponent, slanting);
    const Lanes below = batch_flanked_above(squares ^ lanes_all(56), lanes_invert_rows(player),
                                            lanes_invert_rows(opponent), slanting);
    return opponent &
           (lanes_if_meeting(leftwards, lanes_add(player, player), leftwards) |
            lanes_if_meeting(carried, player, inner & ~carried) | above | lanes_invert_rows(below));
}

static ALWAYS_INLINE Lanes batch_flips(Lanes squares, Lanes player, Lanes opponent)
{
    return batch_flips_flanking(squares, player, opponent, BITS_FLANKABLE[AXIS_DIAGONAL]);
}

#endif
