/* isa_wide.h - moves and flips on a board of several words, in plain C. The file of this name for
 * AVX2 gives the same results.
 */
#ifndef OUTFLANK_BOARD_ISA_WIDE_H
#define OUTFLANK_BOARD_ISA_WIDE_H

#include "board/general/geometry.h"

/* Returns the squares just past each run that starts beside the mover's discs, and some of the
 * opponent's. */
static inline Bits wide_reach(const Geometry *geometry, Board board)
{
    Bits reach = {{0}};
    for (int32_t i = 0; i < geometry->axis_count; i++) {
        const int32_t step = geometry->axes[i].step;
        const Bits prey = bits_and(board.opponent, geometry->axes[i].inner);
        Bits up = bits_and(prey, bits_up(board.player, step));
        Bits down = bits_and(prey, bits_down(board.player, step));
        while (bits_any(bits_or(up, down))) {
            up = bits_up(up, step);
            down = bits_down(down, step);
            reach = bits_or(reach, bits_or(up, down));
            up = bits_and(up, prey);
            down = bits_and(down, prey);
        }
    }
    return reach;
}

/* Adds the run that starts one `step` from `square`, if the mover closes it. */
static inline void wide_add_run(Bits *flips, const Bits *player, const Bits *prey, int32_t square,
                                int32_t step)
{
    int32_t end = square + step;
    while (bits_has(prey, end)) {
        end += step;
    }
    if (bits_has(player, end)) {
        for (end -= step; end != square; end -= step) {
            bits_toggle(flips, end);
        }
    }
}

/* Returns the discs turned from the empty `square`. */
static inline Bits wide_flips(const Geometry *geometry, Board board, Square square)
{
    Bits flips = {{0}};
    for (int32_t i = 0; i < geometry->axis_count; i++) {
        const Axis *const axis = &geometry->axes[i];
        const Bits prey = bits_and(board.opponent, axis->inner);
        if (bits_has(&axis->has_higher, square)) {
            wide_add_run(&flips, &board.player, &prey, square, axis->step);
        }
        if (bits_has(&axis->has_lower, square)) {
            wide_add_run(&flips, &board.player, &prey, square, -axis->step);
        }
    }
    return flips;
}

#endif
