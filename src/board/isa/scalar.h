/* scalar.h - 8x8 moves and flips in ordinary registers. */
#ifndef OUTFLANK_BOARD_ISA_SCALAR_H
#define OUTFLANK_BOARD_ISA_SCALAR_H

#include "board/standard/bitboard.h"
#include "board/standard/tables.h"

/* Returns the squares just past each run of `prey` that starts beside `player` along one axis. */
static ALWAYS_INLINE Bits scalar_reach(Bits player, Bits prey, uint32_t step)
{
    const Bits pairs = prey & prey << step;
    Bits up = prey & player << step;
    Bits down = prey & player >> step;
    up |= prey & up << step;
    down |= prey & down >> step;
    UNROLLED
    for (int32_t round = 0; round < 2; round++) {
        up |= pairs & up << 2 * step;
        down |= pairs >> step & down >> 2 * step;
    }
    return up << step | down >> step;
}

static ALWAYS_INLINE Bits scalar_moves_flanking(Board board, const Bits flankable[AXIS_COUNT])
{
    return (scalar_reach(board.player, board.opponent & flankable[AXIS_ROW], 1) |
            scalar_reach(board.player, board.opponent & flankable[AXIS_COLUMN], 8) |
            scalar_reach(board.player, board.opponent & flankable[AXIS_ANTIDIAGONAL], 7) |
            scalar_reach(board.player, board.opponent & flankable[AXIS_DIAGONAL], 9)) &
           ~(board.player | board.opponent);
}

static inline Bits scalar_moves(Board board)
{
    return scalar_moves_flanking(board, BITS_FLANKABLE);
}

/* On a ray, the nearest square that is not the opponent's closes the run if it is ours. */
static ALWAYS_INLINE Bits scalar_flips_above(Board board, Bits ray)
{
    const Bits stops = ray & ~board.opponent;
    const Bits end = stops & (0 - stops) & board.player;
    return (end - (end != 0)) & ray;
}

static ALWAYS_INLINE Bits scalar_flips_below(Board board, Bits ray)
{
    const Bits stops = ray & ~board.opponent;
    const Bits end = (UINT64_C(1) << word_highest(stops | 1)) & stops & board.player;
    return (0 - 2 * end) & ray;
}

static ALWAYS_INLINE Bits scalar_flips_along(Board board, const Rays *rays)
{
    Bits flips = 0;
    UNROLLED
    for (int32_t axis = 0; axis < AXIS_COUNT; axis++) {
        flips |= scalar_flips_above(board, rays->up[axis]);
        flips |= scalar_flips_below(board, rays->down[axis]);
    }
    return flips;
}

static ALWAYS_INLINE Bits scalar_flips(Board board, size_t square)
{
    return scalar_flips_along(board, &board_tables.rays[CAPTURES_ALL][square]);
}

static inline int32_t scalar_last_flips(Bits own, size_t square, const Rays *rays)
{
    const uint8_t *const by_column = board_tables.line_flips[square % 8];
    int32_t count = board_tables.line_flips[square / 8][bits_column(own, square % 8)] +
                    by_column[own >> (square & 56) & 0xFF];
    for (int32_t axis = AXIS_ANTIDIAGONAL; axis <= AXIS_DIAGONAL; axis++) {
        count += by_column[((own & (rays->up[axis] | rays->down[axis])) * BITS_COLUMN_A) >> 56];
    }
    return count;
}

#endif
